"""Words the value of an {eval} role. This runs inside the page's kernel."""

import math
import numbers
import re
from typing import Any


def wording(value: Any, spec: str = "") -> str:
    """A value as prose would have it.

    >>> wording(12345), wording(-0.256, ".1%"), wording(["sea", "inn", "cobb"])
    ('12,345', '−25.6%', 'sea, inn and cobb')
    """
    if isinstance(value, str):
        return " ".join(format(value, spec).split())
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return _number(value, spec)
    # A list, or an array, Series or Index: anything in order and in one dimension.
    if isinstance(value, list | tuple) or getattr(value, "ndim", None) == 1:
        return _listed(value, spec)
    raise TypeError(f"prose takes a number, text or a list, not {type(value).__name__}")


def _number(value: Any, spec: str) -> str:
    if not math.isfinite(value):
        raise ValueError(f"the value is {value}")
    if not spec and not isinstance(value, numbers.Integral):
        raise ValueError(f"say how to round {value}, as in {{eval}}`x:.2f`")
    text = format(value, spec or ",")
    if not re.search("[1-9]", text):  # it rounds to zero, which has no minus sign
        text = format(abs(value), spec or ",")
    return text.replace("-", "−")


def _listed(value: Any, spec: str) -> str:
    items = [wording(item, spec) for item in value]
    if not items:
        raise ValueError("the list is empty")
    if len(items) == 1:
        return items[0]
    return f"{', '.join(items[:-1])} and {items[-1]}"
