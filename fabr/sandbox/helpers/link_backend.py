"""A build backend whose wheel only points at the project's source. pip runs it, in the project's own Python."""

import json
import zipfile
from pathlib import Path


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    package = json.loads(Path("_fabr_link.json").read_text())
    name, version = package["name"], package["version"]
    info, file = f"{name}-{version}.dist-info", f"{name}-{version}-py3-none-any.whl"
    contents = {
        f"{name}-linked.pth": [str(Path.cwd() / folder) for folder in package["sources"]],
        f"{info}/METADATA": ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *package["requirements"]],
        f"{info}/WHEEL": ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        f"{info}/entry_points.txt": package["entry_points"],
    }
    contents[f"{info}/RECORD"] = [f"{path},," for path in [*contents, f"{info}/RECORD"]]
    with zipfile.ZipFile(Path(wheel_directory, file), "w") as wheel:
        for path, lines in contents.items():
            wheel.writestr(path, "\n".join(lines) + "\n")
    return file


build_editable = build_wheel
