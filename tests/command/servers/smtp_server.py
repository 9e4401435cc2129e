"""A submission server on loopback that delivers to a Maildir for each user.

It works in the current folder, prints its ports, and stops when its input ends.
Two files are switches: while `drop` exists it hangs up in mid-message, and while
`refuse` holds an address and a reply, that recipient gets that reply.
"""

import asyncio
import base64
import mailbox
import socket
import ssl
import sys
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session, syntax

LOOPBACK = "127.0.0.1"


class Delivery:
    async def auth_XOAUTH2(self, server: SMTP, args: list[str]) -> AuthResult:
        """As at Google, a bad token draws a challenge before it is refused."""
        given = base64.b64decode(args[1])
        for entry in Path("tokens").read_bytes().splitlines():
            user, token = entry.split(b":{PLAIN}")
            if given == b"user=%s\x01auth=Bearer %s\x01\x01" % (user, token):
                return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(
        self,
        _server: SMTP,
        _session: Session,
        envelope: Envelope,
        address: str,
        _options: list[str],
    ) -> str:
        switch = Path("refuse")
        if switch.exists():
            refused, reply = switch.read_text().split(maxsplit=1)
            if address == refused:
                return reply
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(
        self, _server: SMTP, _session: Session, envelope: Envelope
    ) -> str:
        message = (envelope.original_content or b"").replace(b"\r\n", b"\n")
        for address in envelope.rcpt_tos:
            mailbox.Maildir(Path("mail", address)).add(message)
        return "250 OK"


class Submission(SMTP):
    @syntax("DATA")
    async def smtp_DATA(self, arg: str) -> None:
        if not Path("drop").exists():
            await super().smtp_DATA(arg)
            return
        await self.push("354 Go on")
        await self._reader.readline()
        assert self.transport is not None
        self.transport.close()


def authenticate(
    _server: SMTP,
    _session: Session,
    _envelope: Envelope,
    _mechanism: str,
    given: object,
) -> AuthResult:
    """Checks a login against Dovecot's file of users."""
    assert isinstance(given, LoginPassword)
    entry = given.login + b":{PLAIN}" + given.password
    known = entry in Path("users").read_bytes().splitlines()
    return AuthResult(success=known, handled=False)


async def listen(tls: ssl.SSLContext, *, starttls: bool) -> int:
    def converse() -> SMTP:
        return Submission(
            Delivery(),
            hostname="mail.example.org",
            tls_context=tls if starttls else None,
            require_starttls=starttls,
            authenticator=authenticate,
            auth_required=True,
            # aiosmtpd counts only STARTTLS as TLS.
            auth_require_tls=starttls,
        )

    loop = asyncio.get_running_loop()
    server = await loop.create_server(
        converse, LOOPBACK, 0, ssl=None if starttls else tls
    )
    return int(server.sockets[0].getsockname()[1])


async def main() -> None:
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain("server.pem", "server.key")
    # Bound but deaf, so that it refuses connections and nothing else can take its port.
    with socket.socket() as down:
        down.bind((LOOPBACK, 0))
        ports = [await listen(tls, starttls=True), await listen(tls, starttls=False)]
        print(*ports, down.getsockname()[1], flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main())
