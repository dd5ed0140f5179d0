"""How much of a task's input the API could read from its cache: `python -m evals.caching REQUEST.json…`.

It follows the API's rules, with characters for tokens, an empty cache at the start, and no entry expiring.
"""

import hashlib
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_LOOKBACK_BLOCKS = 20
_PICTURE_CHARS = 6_000


def cached_share(requests: Iterable[dict[str, Any]]) -> float:
    cache, read, total = set[bytes](), 0, 0
    for request in requests:
        blocks = [*request["tools"], *request["system"]]
        blocks += [block | {"role": message["role"]} for message in request["messages"] for block in message["content"]]
        prefix, size, prefixes, marks = hashlib.sha256(), 0, [], []
        for position, block in enumerate(blocks):
            content = {key: value for key, value in block.items() if key != "cache_control"}
            text = json.dumps(content, ensure_ascii=False)
            prefix.update(text.encode())
            size += _PICTURE_CHARS if '"type": "image"' in text else len(text)
            prefixes.append((prefix.digest(), size))
            if "cache_control" in block:
                marks.append(position)
        in_reach = (one for mark in marks for one in prefixes[max(mark + 1 - _LOOKBACK_BLOCKS, 0) : mark + 1])
        read += max((size for digest, size in in_reach if digest in cache), default=0)
        cache |= {prefixes[mark][0] for mark in marks}
        total += size
    return read / total


if __name__ == "__main__":
    recorded = [json.loads(Path(name).read_text()) for name in sys.argv[1:]]
    print(f"{cached_share(recorded):.1%} of the input of {len(recorded)} requests")
