"""The `rummy` command as on another system, whose service manager the first argument names."""

import sys

from rummy_service import cli
from rummy_service.hosting import service_managers

service_managers.for_this_system = getattr(service_managers, sys.argv.pop(1))
cli.main()
