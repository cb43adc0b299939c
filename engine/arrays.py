"""What the computer players share of NumPy. Nothing imports this until one of them has to think."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_UNTHREADED = 2**18  # the most multiplications in a product that OpenBLAS keeps to one thread


def product(stack: Array, matrix: Array) -> Array:
    """`stack @ matrix` on one core. Larger products go to threads, which crawl on a busy machine."""
    rows = stack.reshape(-1, len(matrix))
    step = _UNTHREADED // matrix.size
    whole = len(rows) - len(rows) % step
    result = np.empty((len(rows), matrix.shape[1]), np.float32)
    np.matmul(
        rows[:whole].reshape(-1, step, len(matrix)),
        matrix,
        out=result[:whole].reshape(-1, step, matrix.shape[1]),
    )
    np.matmul(rows[whole:], matrix, out=result[whole:])
    return result.reshape(*stack.shape[:-1], -1)


def layer(weights: Array, columns: Array) -> Array:
    """`weights.T @ columns` on one core, which is about twice as fast as `product` for a wide layer."""
    step = _UNTHREADED // weights.size // 16 * 16
    whole = columns.shape[1] - columns.shape[1] % step
    result = np.empty((weights.shape[1], columns.shape[1]), np.float32)
    pieces, out = (each[:, :whole].reshape(len(each), -1, step).swapaxes(0, 1) for each in (columns, result))
    np.matmul(weights.T, pieces, out=out)
    np.matmul(weights.T, columns[:, whole:], out=result[:, whole:])
    return result
