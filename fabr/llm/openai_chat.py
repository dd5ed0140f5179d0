"""OpenAI's chat completions, which OpenRouter, Gemini, vLLM, LM Studio, llama.cpp and Ollama also serve."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import openai

from fabr.llm import api_errors, chat_format
from fabr.llm.model import Model
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request


class OpenAIChat:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._effort = model.effort
        self._sdk = openai.AsyncOpenAI(
            api_key=model.key or "none",
            base_url=_base_url(model.base_url),
            timeout=openai.Timeout(model.silence_seconds, connect=10),
            max_retries=0,
        )

    async def look_up(self) -> None:
        with self._explained():
            await self._sdk.models.with_raw_response.retrieve(self._model.name, timeout=10)

    async def stream(self, request: Request, into: Reply) -> None:
        with self._explained(request.room, into):
            try:
                await self._stream(request, into)
            except openai.BadRequestError as error:
                # OpenAI's newer models take tools in this format only with their reasoning turned off.
                if "reasoning_effort to 'none'" not in str(error.body):
                    raise
                self._effort = "none"
                await self._stream(request, into)

    async def _stream(self, request: Request, into: Reply) -> None:
        body: Block = {
            "messages": chat_format.messages(self._model, request),
            "tools": chat_format.tools(request),
            # OpenAI refuses the older name, and Ollama ignores the newer one.
            "max_tokens" if self._model.runs_here else "max_completion_tokens": request.room,
        }
        if self._effort:
            body["reasoning_effort"] = self._effort
        # As `extra_body`, the transcript is sent without being checked and copied again on every turn.
        chunks = await self._sdk.chat.completions.create(
            model=self._model.name, messages=[], stream=True, stream_options={"include_usage": True}, extra_body=body
        )
        async with chunks:
            api_errors.require_stream(self._model, chunks.response)
            reader = chat_format.ChunkReader(into)
            async for chunk in chunks:
                reader.take(chunk.to_dict(warnings=False))

    @contextmanager
    def _explained(self, room: int = 0, reply: Reply | None = None) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            raise api_errors.explain(self._model, error.status_code, error.body, error.response.headers, room) from None
        except openai.APIConnectionError as error:
            raise api_errors.explain_connection(self._model, error, bool(reply and reply.started)) from None
        except openai.APIError as error:  # It came in the stream, and OpenRouter gives its status as its code.
            status = int(error.code) if error.code and error.code.isdigit() else 200
            raise api_errors.explain(self._model, status, error.body, {}, room) from None


def _base_url(given: str) -> str:
    """Takes a server's address with or without `/v1`, or the whole address of its endpoint."""
    url = given.rstrip("/")
    if urlsplit(url).path in ("", "/api"):
        return f"{url}/v1"
    return url.removesuffix("/chat/completions")
