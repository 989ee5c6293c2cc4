"""A real TLS proxy on loopback, with a certificate authority of its own."""

import ssl

import httpx
import trustme

from tests.harness.client import Client
from tests.harness.processes import Process, listening, program

CADDYFILE = """
{{
    admin off
    auto_https off
}}
https://localhost:{port} {{
    bind 127.0.0.1
    tls {folder}/site.pem {folder}/site.pem
    reverse_proxy 127.0.0.1:{server_port}
}}
"""


class Caddy(Process):
    def __init__(self, folder, port, server):
        self.port, self.url = port, f"https://localhost:{port}"
        authority, self.trust = trustme.CA(), ssl.create_default_context()
        authority.configure_trust(self.trust)
        # TLS 1.3 sends a ticket after the handshake. The WebSocket client would read it in one
        # thread while writing in another, which can hang OpenSSL.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2
        self.authority = folder / "authority.pem"
        authority.cert_pem.write_to_path(self.authority)
        certificate = authority.issue_cert("localhost").private_key_and_cert_chain_pem
        certificate.write_to_path(folder / "site.pem")
        config = folder / "Caddyfile"
        config.write_text(CADDYFILE.format(port=port, folder=folder, server_port=server.port))
        command = [program("caddy"), "run", "--config", config, "--adapter", "caddyfile"]
        super().__init__(command, folder / "caddy.log", env={"HOME": str(folder)})

    def ready(self):
        return listening(self.port)

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return Client(self.url, transport=transport)
