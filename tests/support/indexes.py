"""A package index for pip and npm on a loopback port, over HTTP or HTTPS."""

import base64
import datetime
import hashlib
import io
import ipaddress
import json
import ssl
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class Index(ThreadingHTTPServer):
    """With `certificate`, it makes one at that path and speaks HTTPS."""

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.seen = {}, []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http{'s' if certificate else ''}://{self.host}"
        if certificate:
            self.socket = _context(certificate).wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def add_wheel(self, name, code):
        data, file = io.BytesIO(), f"{name}-1.0-py3-none-any.whl"
        with zipfile.ZipFile(data, "w") as wheel:
            wheel.writestr(f"{name}.py", code)
            wheel.writestr(f"{name}-1.0.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            wheel.writestr(f"{name}-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{name}-1.0.dist-info/RECORD", "")
        self.files[f"/{file}"] = "application/zip", data.getvalue()
        self.files[f"/simple/{name}/"] = "text/html", f'<a href="/{file}">{file}</a>'.encode()

    def add_node_package(self, name, code):
        data, manifest = io.BytesIO(), {"name": name, "version": "1.0.0"}
        with tarfile.open(fileobj=data, mode="w:gz") as archive:
            for file, text in {"package.json": json.dumps(manifest), "index.js": code}.items():
                entry = tarfile.TarInfo(f"package/{file}")
                entry.size = len(text.encode())
                archive.addfile(entry, io.BytesIO(text.encode()))
        digest = base64.b64encode(hashlib.sha512(data.getvalue()).digest()).decode()
        manifest["dist"] = {"tarball": f"{self.url}/{name}.tgz", "integrity": f"sha512-{digest}"}
        listing = {"name": name, "dist-tags": {"latest": "1.0.0"}, "versions": {"1.0.0": manifest}}
        self.files[f"/{name}.tgz"] = "application/gzip", data.getvalue()
        self.files[f"/{name}"] = "application/json", json.dumps(listing).encode()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.requestline, dict(self.headers), body))
        kind, content = self.server.files.get(unquote(self.path), ("text/plain", b""))
        self.send_response(200 if content else 404)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_CONNECT = do_GET

    def log_message(self, *_):
        pass


def _context(certificate):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=index"), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName(
        [x509.IPAddress(ipaddress.ip_address("127.0.0.1")), x509.DNSName("localhost")]
    )
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = builder.add_extension(address, False).sign(key, hashes.SHA256())
    pem, key_file = serialization.Encoding.PEM, certificate.with_suffix(".key")
    certificate.write_bytes(signed.public_bytes(pem))
    key_file.write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key_file)
    return context
