"""How much one command may use, and the words for having used too much."""

from dataclasses import dataclass

from fabr.core.text import counted, size


@dataclass(frozen=True)
class Limits:
    seconds: float = 120
    memory: int = 2_000_000_000  # Bytes, of all its processes together.
    processes: int = 256
    output: int = 30_000  # Characters that are kept.
    flood: int = 20_000_000  # Bytes of output at which it is stopped.
    disk: int = 5_000_000_000  # Bytes written: the largest output, and a draft of it.
    copied_files: int = 200_000  # Of all trees together, as are the bytes.
    copied_bytes: int = 2_000_000_000
    bound_paths: int = 1_500  # Each is a mount, and bubblewrap takes 9,000 arguments.

    @property
    def threads(self) -> int:
        """Far more than processes, since node and Java start dozens each."""
        return 16 * self.processes

    @property
    def over_time(self) -> str:
        return f"the time limit of {self.seconds:g} s"

    @property
    def over_memory(self) -> str:
        return f"the memory limit of {size(self.memory)}"

    @property
    def over_processes(self) -> str:
        return f"the limit of {counted(self.processes, 'process', 'processes')} and {self.threads:,} threads"

    @property
    def over_output(self) -> str:
        return f"the output limit of {size(self.flood)}"

    @property
    def over_disk(self) -> str:
        return f"the limit of {size(self.disk)} written to disk"
