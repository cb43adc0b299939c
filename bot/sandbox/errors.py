"""Telegram's refusals."""

from typing import Any


class ApiError(Exception):
    """`ApiError(403, "Forbidden: user is deactivated")`, with the reply's `parameters` as keywords."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self) -> dict[str, Any]:
        reply = {"ok": False, "error_code": self.code, "description": self.description}
        return reply | {"parameters": self.parameters} if self.parameters else reply


class BadRequestError(ApiError):
    def __init__(self, reason: str, **parameters: int) -> None:
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class ForbiddenError(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(403, f"Forbidden: {reason}")


class ConflictError(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(409, f"Conflict: {reason}")


class TooManyRequestsError(ApiError):
    def __init__(self, seconds: int) -> None:
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
