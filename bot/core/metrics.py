"""What Prometheus is told, when a host asks for it."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("kozyr_tables", "Lobbies and games in progress")
SOCKETS = Gauge("kozyr_sockets", "Open copies of the app's page")
MOVES = Counter("kozyr_moves", "Moves made, by people and computer players")
QUEUE_WAIT = Histogram(
    "kozyr_queue_wait_seconds",
    "How long a message waited for its turn to be sent",
    ["urgency"],
    buckets=(0.01, 0.05, 0.25, 1, 2, 5, 15, 30, 60, 300),
)
SEARCHES = Counter("kozyr_searches", "The strong player's searches", ["purpose", "length"])
API_ERRORS = Counter("kozyr_api_errors", "Failed Bot API calls", ["kind"])
