"""The SQL statements of every move, without compiling them each time.

The ORM takes several times longer to compile each of them than the database takes to run it.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from accounts.models import Player
from games.models import Game, Seat


def seats_of(game_id: UUID) -> list[Seat]:
    """As `Seat.objects.select_related("game", "player").filter(game_id=game_id)`."""
    compiler, sql, converters = _select_seats()
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, [_fields(Game)["id"].get_db_prep_value(game_id, connection)])
        rows = list(compiler.apply_converters(cursor.fetchall(), converters))
    game_at = len(_fields(Seat))
    player_at = game_at + len(_fields(Game))
    seats = [_loaded(Seat, row[:game_at]) for row in rows]
    game = rows and _loaded(Game, rows[0][game_at:player_at])
    for seat, row in zip(seats, rows, strict=True):
        player = seat.player_id and _loaded(Player, row[player_at:])
        seat._state.fields_cache.update(game=game, player=player)
    return seats


def insert(model: type[Model], **values: object) -> None:
    """As `model.objects.create(**values)`, given every column but an automatic id."""
    columns, places = ", ".join(f'"{name}"' for name in values), ", ".join(["%s"] * len(values))
    _execute(f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', model, values)


def update(model: type[Model], id: object, **values: object) -> None:
    """As `model.objects.filter(id=id).update(**values)`."""
    changes = ", ".join(f'"{name}" = %s' for name in values)
    sql = f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "id" = %s'
    _execute(sql, model, values | {"id": id})


def _execute(sql: str, model: type[Model], values: Mapping[str, object]) -> None:
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    stored = [fields[name].get_db_prep_save(value, connection) for name, value in values.items()]
    with connection.cursor() as cursor:
        cursor.execute(sql, stored)


@cache
def _select_seats() -> tuple[Any, str, Any]:
    seats = Seat.objects.select_related("game", "player").filter(game_id=UUID(int=0))
    compiler = seats.query.get_compiler(DEFAULT_DB_ALIAS)
    sql, _ = compiler.as_sql()
    return compiler, sql, compiler.get_converters([column for column, *_ in compiler.select])


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


def _loaded(model: type[Model], values: list[Any]) -> Any:
    return model.from_db(DEFAULT_DB_ALIAS, _fields(model), values)
