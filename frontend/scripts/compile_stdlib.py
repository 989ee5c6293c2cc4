"""Runs in Pyodide as the app is built, and writes its standard library to /compiled.zip.

Pyodide comes with source, and compiling what it imports is most of each start on a device. So
the modules that it has loaded by now go in as bytecode.
"""

import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Bytecode is larger, and leaving these out makes up for it. No game needs them.
LEFT_OUT = ("_pyrepl/", "email/", "http/", "multiprocessing/", "pydoc", "unittest/", "xml")

[library] = (path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}

with ZipFile(library) as source, ZipFile("/compiled.zip", "w") as compiled:
    for name in source.namelist():
        if name.startswith(LEFT_OUT):
            continue
        content = source.read(name)
        if f"{library}/{name}" in loaded:
            file = source.extract(name, "/source")
            undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
            bytecode = py_compile.compile(file, doraise=True, invalidation_mode=undated)
            name, content = f"{name}c", Path(bytecode).read_bytes()
        compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED)
