"""The files of the model that recalls by meaning. Recall's thresholds suit these very files, so no others are used."""

import hashlib
from pathlib import Path

from fabr.core.errors import FabrError

NAME = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
SIZE = "24 MB"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
DIGESTS = {
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}


def check(folder: Path) -> None:
    fix = f"Put {' and '.join(DIGESTS)} of {NAME} in that folder, or unset FABR_RECALL_MODEL."
    for name, digest in DIGESTS.items():
        try:
            with (folder / name).open("rb") as file:
                found = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise FabrError(f"{folder / name} cannot be read: {error.strerror}", fix) from None
        if found != digest:
            raise FabrError(f"{folder / name} is damaged, or is another model's", fix)
