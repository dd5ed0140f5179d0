export const PROTOCOL = "craft-pages/v1";
/** The type of the frame's receipts for `init` and `data`. The server adds the line that sends them. */
export const RECEIPT = "fabr/receipt";

const MESSAGE_CHARS = 1_100_000;
const MOST_REQUESTS = 8;

export interface GrantRequest {
  description: string;
  action: unknown;
}

export type Message =
  | { type: "ready" }
  | { type: "grant-request"; requests: GrantRequest[] }
  | { type: "action"; requestId: string; grantId: string; invocation: unknown }
  | { type: "action-cancel"; requestId: string }
  | { type: "open-url"; url: string }
  | { type: "save"; patch: unknown };

/** A page's message, checked. It throws the cause, as words that follow "The page sent". */
export function read(data: unknown, nonce: string): Message {
  const message = JSON.parse(asJson(data));
  const text = (name: string, longest = 200): string => {
    if (typeof message[name] === "string" && message[name] && message[name].length <= longest) return message[name];
    throw new Error(`a message whose \`${name}\` is missing or too long`);
  };
  const type = text("type", 40);
  if (type === "ready") return { type };
  if (message.nonce !== nonce) throw new Error("a message without this opening's nonce");
  switch (type) {
    case "grant-request":
      return { type, requests: requestsIn(message.requests) };
    case "action":
      return { type, requestId: text("requestId"), grantId: text("grantId"), invocation: message.invocation };
    case "action-cancel":
      return { type, requestId: text("requestId") };
    case "open-url":
      return { type, url: webAddress(text("url", 2_000)) };
    case "save":
      return { type, patch: message.patch ?? null };
  }
  throw new Error("a message of an unknown type");
}

/** It gives up at the limit, because a few shared references can stand for gigabytes. */
function asJson(data: unknown): string {
  let room = MESSAGE_CHARS;
  try {
    return JSON.stringify(data, (key, value) => {
      room -= key.length + 1 + (typeof value === "string" ? value.length : 0);
      if (room < 0) throw new Error("a message of over 1 MiB");
      if (typeof value === "number" && !Number.isFinite(value)) throw new Error("a number that is not finite");
      return value;
    });
  } catch (error) {
    throw (error as Error).name === "Error" ? error : new Error("a message that is not JSON");
  }
}

function requestsIn(given: unknown): GrantRequest[] {
  if (!Array.isArray(given) || !given.length || given.length > MOST_REQUESTS) {
    throw new Error(`a request for other than 1 to ${MOST_REQUESTS} capabilities`);
  }
  return given.map((one) => ({
    description: typeof one?.description === "string" ? one.description.slice(0, 300) : "",
    action: one?.action ?? null,
  }));
}

function webAddress(typed: string): string {
  const url = URL.parse(typed);
  if (!url || !["https:", "http:"].includes(url.protocol) || url.username || url.host === location.host) {
    throw new Error("an address that is not a plain one on the web");
  }
  return url.href;
}
