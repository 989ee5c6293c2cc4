"""A push service on loopback. It checks each sender's signature and decrypts as a browser would."""

import json
import os
import re
import ssl
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import http_ece
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode


class PushService(HTTPServer):
    """`received` holds the messages taken. `answers` are statuses to give first."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.authority = str(folder / "push-authority.pem")
        authority.cert_pem.write_to_path(self.authority)
        self.browsers, self.received, self.answers, self.requests = {}, [], [], 0

    def subscribe(self, client):
        key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        path = f"/{len(self.browsers)}"
        self.browsers[path] = key, secret, client.me()["service"]["push_key"]
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encode(point), "auth": encode(secret)}
        return client.put("/me/push", endpoint=f"https://{self.host}{path}", keys=keys)

    def take(self, path, headers, body):
        self.requests += 1
        if self.answers:
            return self.answers.pop(0)
        key, secret, senders_key = self.browsers[path]
        token = re.fullmatch(rf"vapid t=(\S+),\s*k={senders_key}", headers["Authorization"])[1]
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
        sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(senders_key))
        sender.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decode(signed.partition(".")[2]))
        self.contact = claims["sub"]
        assert claims["aud"] == f"https://{self.host}"
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert headers["Urgency"] == "high"
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        self.received.append(
            json.loads(http_ece.decrypt(body, private_key=key, auth_secret=secret))
        )
        return 201

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(self.server.take(self.path, self.headers, body))
        self.send_header("Location", self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *arguments):
        pass
