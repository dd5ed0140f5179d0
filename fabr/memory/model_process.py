"""The child process that downloads or runs recall's model. Only it imports the extra, and it ends after one job.

`python -m fabr.memory.model_process download FOLDER`, or `compare FOLDER` with a request in JSON on its input.
"""

import json
import os
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fabr.core.errors import FabrError
from fabr.memory import model_files

# These libraries report to their makers unless told otherwise before they are imported.
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}


def download(folder: Path) -> None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import LocalEntryNotFoundError

    try:
        for name in model_files.DIGESTS:
            hf_hub_download(model_files.NAME, name, revision=model_files.REVISION, local_dir=folder, token=False)
    except LocalEntryNotFoundError as error:
        sys.exit(f"the hub cannot be reached: {error.__cause__ or error}")
    model_files.check(folder)


def compare(folder: Path, queries: list[str], known: list[str], new: list[str]) -> dict[str, Any]:
    """The vectors of the `new` texts, and the cosine of each known and new vector with the query nearest to it."""
    import numpy

    vector_of = _load(folder)
    made = [vector_of(text) for text in new]

    def directions(vectors: list[bytes]) -> Any:
        rows = numpy.array([numpy.frombuffer(vector, numpy.int8) for vector in vectors], numpy.float32)
        return rows / numpy.linalg.norm(rows, axis=1, keepdims=True)

    cosines = directions([*map(b64decode, known), *made]) @ directions([vector_of(query) for query in queries]).T
    return {"vectors": [b64encode(vector).decode() for vector in made], "cosines": cosines.max(axis=1).tolist()}


def _load(folder: Path) -> Callable[[str], bytes]:
    import numpy
    import onnxruntime
    from tokenizers import Tokenizer

    editable = Tokenizer.from_file(folder / model_files.TOKENIZER)
    editable.padding = None
    tokenizer = editable.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / model_files.WEIGHTS, options, ["CPUExecutionProvider"])

    def vector_of(text: str) -> bytes:
        """One text at a time, because in a batch a quantized model's result depends on the other texts."""
        ids = numpy.array([tokenizer.encode(text.encode(errors="replace").decode()).ids], numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return bytes(numpy.round(127 * mean / numpy.abs(mean).max()).astype(numpy.int8))

    return vector_of


if __name__ == "__main__":
    os.environ.update(_NO_TELEMETRY)
    job, place = sys.argv[1:]
    try:
        if job == "download":
            download(Path(place))
        else:
            json.dump(compare(Path(place), **json.load(sys.stdin)), sys.stdout)
    except FabrError as error:
        sys.exit(error.cause)
