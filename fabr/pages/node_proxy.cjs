// Loaded before a page's script. It leads `fetch`, `http` and `https` to Fabr's proxy in a Node that ignores HTTP_PROXY.
const http = require("http");
const https = require("https");
const tls = require("tls");

function tunnel(options, isSecure, done) {
  const proxy = new URL(process.env.HTTP_PROXY);
  const host = options.hostname || options.host;
  const login = Buffer.from(`${proxy.username}:${proxy.password}`).toString("base64");
  const request = http.request({
    method: "CONNECT",
    host: proxy.hostname,
    port: proxy.port,
    path: `${host}:${options.port || (isSecure ? 443 : 80)}`,
    headers: { "Proxy-Authorization": `Basic ${login}` },
    agent: false,
  });
  request.on("error", done);
  request.on("connect", (reply, socket) => {
    if (reply.statusCode !== 200) {
      socket.destroy();
      done(new Error(reply.statusMessage));
    } else {
      done(null, isSecure ? tls.connect({ ...options, host, socket }) : socket);
    }
  });
  request.end();
}

if (!process.allowedNodeEnvironmentFlags.has("--use-env-proxy")) {
  http.globalAgent.createConnection = (options, done) => tunnel(options, false, done);
  https.globalAgent.createConnection = (options, done) => tunnel(options, true, done);
  if (globalThis.fetch) {
    new Headers(); // This loads the library behind `fetch`, which Node does not export.
    const key = Symbol.for("undici.globalDispatcher.1");
    const connect = (options, done) => tunnel(options, options.protocol === "https:", done);
    globalThis[key] = new globalThis[key].constructor({ connect });
  }
}
