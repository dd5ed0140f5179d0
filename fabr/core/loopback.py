"""Which `Host` headers name this machine."""

import re

# Any port will do, so that a tunnel works. It is a foreign name that would let another site's scripts in.
_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)


def is_this_machine(host_header: str) -> bool:
    return bool(_OUR_HOST.fullmatch(host_header))
