"""The `rummy` command with cheap password hashes, for a server with hundreds of families."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from rummy_service import cli

PBKDF2PasswordHasher.iterations = 1000
cli.main()
