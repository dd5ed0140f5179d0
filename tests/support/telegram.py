"""A Bot API server for loopback, with the people who write to it. It refuses what Telegram refuses."""

import asyncio
import itertools
import threading
import time
from collections import defaultdict, deque

from fabr.demo.wire import Response
from tests.support.person import eventually

TOKEN = "4242:marker-of-a-made-up-token"
ADA, STRANGER = 1001, 2002


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return Response(status=status, body=body | ({"parameters": parameters} if parameters else {}))


class BotApi:
    def __init__(self):
        self.token = TOKEN
        self.pending, self.sent, self.toasts, self.calls, self.violations = [], [], [], [], []
        self.faults = defaultdict(deque)  # By method, the replies to give first.
        self.update_ids, self._message_ids = itertools.count(500), itertools.count(1)
        self._changed = threading.Condition()
        self._polls = 0

    def type(self, text, reply_to=None, user=ADA, chat=None):
        message = {"message_id": next(self._message_ids), "date": int(time.time()), "text": text}
        message |= {"chat": {"id": chat or user, "type": "group" if chat else "private"}, "from": _user(user)}
        if reply_to:
            message["reply_to_message"] = {"message_id": reply_to["message_id"]}
        return self.push({"message": message})

    def press(self, message, label, user=ADA, data=None):
        press = {"id": f"press-{time.monotonic_ns()}", "from": _user(user), "chat_instance": "1"}
        press["message"] = {"message_id": message["message_id"], "chat": {"id": message["chat_id"]}}
        return self.push({"callback_query": press | {"data": data or buttons(message)[label]}})

    def push(self, update):
        with self._changed:
            self.pending.append({"update_id": next(self.update_ids)} | update)
            self._changed.notify_all()
            return self.pending[-1]

    def saying(self, words):
        return [message for message in self.sent if words in message["text"]]

    async def message(self, words, count=1):
        return (await asyncio.to_thread(eventually, lambda: self.saying(words)[count - 1 :]))[0]

    async def confirmed(self):
        await asyncio.to_thread(eventually, lambda: not self.pending)

    def __call__(self, request):
        _, bot, method = request.path.split("/")
        self.calls.append(method)
        if bot != f"bot{self.token}":
            return refusal(401, "Unauthorized")
        if self.faults[method]:
            return self.faults[method].popleft()
        handlers = {"getUpdates": self._poll, "sendMessage": self._send, "answerCallbackQuery": self._toast}
        result = handlers[method](request.body)
        return result if isinstance(result, Response) else Response(body={"ok": True, "result": result})

    def _poll(self, body):
        with self._changed:
            mine = self._polls = self._polls + 1
            self.pending = [update for update in self.pending if update["update_id"] >= body.get("offset", 0)]
            self._changed.notify_all()
            self._changed.wait_for(lambda: self.pending or self._polls != mine, min(body["timeout"], 1))
            if self._polls != mine:
                return refusal(409, "Conflict: terminated by other getUpdates request")
            return self.pending[:100]

    def _send(self, body):
        fits = body["text"].strip() and len(body["text"].encode("utf-16-le")) <= 2 * 4096
        is_plain = "parse_mode" not in body and body["link_preview_options"]["is_disabled"]
        if not (fits and is_plain and all(1 <= len(data.encode()) <= 64 for data in buttons(body).values())):
            self.violations.append(body)
            return refusal(400, "Bad Request")
        self.sent.append(body | {"message_id": next(self._message_ids)})
        return {"message_id": self.sent[-1]["message_id"]}

    def _toast(self, body):
        self.toasts.append(body["text"])
        return True


def buttons(message):
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return {button["text"]: button["callback_data"] for row in rows for button in row}


def _user(number):
    return {"id": number, "first_name": "Ada" if number == ADA else "Mallory"}
