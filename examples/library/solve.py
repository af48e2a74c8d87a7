#!/usr/bin/env python3
"""Solves a .puz file with libwhittle, through ctypes: solve.py FILE [LIBRARY]."""
import ctypes
import itertools
import sys
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

# Every handle is a plain pointer, so there is no structure to mirror.
SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "whittle_load": (c_void_p, [c_char_p, c_size_t, c_char_p, c_void_p]),
    "whittle_model_free": (None, [c_void_p]),
    "whittle_name": (c_char_p, [c_void_p, c_size_t]),
    "whittle_find": (c_void_p, [c_void_p, c_char_p]),
    "whittle_solve": (c_void_p, [c_void_p, c_void_p]),
    "whittle_result_free": (None, [c_void_p]),
    "whittle_result_error": (c_int, [c_void_p]),
    "whittle_result_message": (c_char_p, [c_void_p]),
    "whittle_result_status": (c_int, [c_void_p]),
    "whittle_result_count": (c_uint64, [c_void_p]),
    "whittle_status_name": (c_char_p, [c_int]),
    "whittle_value": (c_int64, [c_void_p, c_void_p]),
}


def open_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    for name, (returned, arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = returned, arguments
    return library


def solve(lib: ctypes.CDLL, file: Path) -> tuple[str, dict[str, int]]:
    """The status, and each variable's value in a solution if there is one."""
    text = file.read_bytes()
    model = lib.whittle_load(text, len(text), bytes(file), None)
    result = lib.whittle_solve(model, None)
    try:
        if lib.whittle_result_error(result):
            raise ValueError(lib.whittle_result_message(result).decode(errors="replace"))
        status = lib.whittle_status_name(lib.whittle_result_status(result)).decode()
        if lib.whittle_result_count(result) == 0:
            return status, {}
        names = itertools.takewhile(bool, (lib.whittle_name(model, i) for i in itertools.count()))
        return status, {name.decode(): lib.whittle_value(result, lib.whittle_find(model, name))
                        for name in names}
    finally:
        lib.whittle_result_free(result)
        lib.whittle_model_free(model)


def main(file: str, library: str = "libwhittle.so.0") -> None:
    try:
        status, values = solve(open_library(library), Path(file))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    for name, value in values.items():
        print(f"{name} = {value}")
    print(status)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
