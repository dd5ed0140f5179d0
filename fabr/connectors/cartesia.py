"""Cartesia: text to speech, and speech to text."""

import io
import wave
from pathlib import PurePosixPath
from typing import Any

from pydantic import BaseModel, Field

from fabr.connectors import http, settings
from fabr.connectors.connector import Access, Act, Connector, Declined, Reply, Unknown
from fabr.core.text import counted

KEY, VOICE, MODEL, BASE_URL = settings.CARTESIA

API_VERSION = "2026-08-14"
SAMPLE_RATE = 24_000
SAMPLE_BYTES = 2


class _Transcript(BaseModel):
    text: str


class _CartesiaAct(Act):
    language: str = Field("en", pattern="^[a-z]{2,3}$", description="Its ISO 639 code.")

    def destination(self, access: Access) -> str:
        return f"Cartesia ({http.host_of(access[BASE_URL])})"


class Speak(_CartesiaAct):
    """Turn text into speech and save it as a wav file. It is billed by the character."""

    name = "speak"
    text: str = Field(min_length=1, max_length=5_000, description="At most 5,000 characters.")
    path: str = Field(max_length=1_000, pattern=r"^(.|\n)*\.[wW][aA][vV]$", description="Where to save it.")
    voice: str = Field("", max_length=100, description="A Cartesia voice id. Only if the person gave one.")

    @property
    def effect(self) -> str:
        return f"Speaks {counted(len(self.text), 'character')}, which may be billed, and saves the audio"

    @property
    def saves_to(self) -> str:
        return self.path

    async def send(self, access: Access, upload: bytes) -> Reply:
        order = {
            "model_id": access[MODEL],
            "transcript": self.text,
            "voice": {"id": self.voice or access[VOICE]},
            "language": self.language,
            # A streamed wav may state wrong lengths, so Fabr asks for raw samples and writes the header itself.
            "output_format": {"container": "raw", "encoding": "pcm_s16le", "sample_rate": SAMPLE_RATE},
        }
        response = await _post(access, "tts", "bytes", json=order)
        if response.headers.get("content-type", "").lower().startswith(("application/json", "text/")):
            raise Unknown("Cartesia answered, but not with audio.")
        if not (samples := len(response.body) // SAMPLE_BYTES):
            return Reply("Cartesia returned no audio, so there is no file.")
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, SAMPLE_BYTES, SAMPLE_RATE, samples, "NONE", ""))
            wav.writeframes(response.body[: samples * SAMPLE_BYTES])
        return Reply(f"Cartesia returned {samples / SAMPLE_RATE:.1f} seconds of audio.", file.getvalue())


class Transcribe(_CartesiaAct):
    """Upload an audio file and get the words spoken in it. It is billed by the length of the audio."""

    name = "transcribe"
    path: str = Field(min_length=1, max_length=1_000)
    save_to: str = Field("", max_length=1_000, description="A text file for all of it. Give one if over 25 minutes.")

    @property
    def effect(self) -> str:
        return "Uploads the whole file, which may be billed" + (", and saves its transcript" if self.save_to else "")

    @property
    def uploads(self) -> str:
        return self.path

    @property
    def saves_to(self) -> str | None:
        return self.save_to or None

    async def send(self, access: Access, upload: bytes) -> Reply:
        if not upload:
            raise Declined("Nothing was sent: the file is empty.")
        file = (f"audio{PurePosixPath(self.path).suffix}", upload)  # Cartesia needs its kind, but not its name.
        fields = {"model": "ink-whisper", "language": self.language}
        response = await _post(access, "stt", data=fields, files={"file": file})
        if not (text := response.read_as(_Transcript).text.strip()):
            return Reply("Cartesia returned no words.")
        rest = "Read the saved file for the rest." if self.save_to else "To keep all of it, call again with `save_to`."
        saved = f"{text}\n".encode(errors="replace") if self.save_to else None
        return Reply(http.excerpt(text, how_to_go_on=rest), saved)


async def _post(access: Access, *path: str, **body: Any) -> http.Response:
    headers = {"Authorization": f"Bearer {access[KEY]}", "Cartesia-Version": API_VERSION}
    return await http.request("POST", http.endpoint(access, BASE_URL, *path), headers=headers, seconds=180, **body)


CONNECTOR = Connector("Cartesia", "speech", (KEY, VOICE, MODEL, BASE_URL), (Speak, Transcribe))
