"""Checking a parent's password or PIN, within the limit on guessing."""

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import check_password

from accounts.devices import set_locked
from accounts.guessing import guessing
from accounts.models import Device, Player
from accounts.players import account_of
from accounts.problems import Forbidden


def check_login(address: str, username: str, password: str) -> Player:
    with guessing(address, Player.normalize_username(username)):
        parent = authenticate(username=username, password=password)
        if parent is None:
            raise Forbidden("bad_credentials", "That username and password do not match.")
    return parent


def unlock(device: Device, address: str, secret: str) -> None:
    parent = device.holder
    if not parent.is_parent:
        raise Forbidden("parents_only", "Choose a parent's picture first.")
    with guessing(address, account_of(parent)):
        is_pin = bool(parent.pin) and check_password("".join(secret.split()), parent.pin)
        if not (is_pin or parent.check_password(secret)):
            raise Forbidden("bad_credentials", "That is not the PIN or the password.")
    set_locked(device, False)
