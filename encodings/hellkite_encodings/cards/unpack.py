"""A card file, however it was packed and encoded, as a stream of UTF-8."""

import codecs
import gzip
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, cast

from hellkite_encodings.errors import InputError

Progress = Callable[[int, int], None]
"""Told the bytes done so far and the bytes in all."""

_CHUNK = 1 << 16


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252"), error.end


codecs.register_error("hellkite-cp1252", _as_windows_1252)


def utf8_chunks(path: Path, progress: Progress | None = None) -> Iterator[bytes]:
    """The file's text a piece at a time: plain, gzip or zip; UTF-8, UTF-16 or Windows-1252."""
    try:
        with ExitStack() as stack:
            file = stack.enter_context(path.open("rb"))
            size = path.stat().st_size
            stream = _unpacked(path, file, stack)
            chunk = stream.read(_CHUNK)
            encoding = json.detect_encoding(chunk)
            errors = "hellkite-cp1252" if encoding == "utf-8" else "strict"
            decoder = codecs.getincrementaldecoder(encoding)(errors)
            while chunk:
                yield decoder.decode(chunk).encode()
                if progress and file.seekable():
                    progress(file.tell(), size)
                chunk = stream.read(_CHUNK)
            yield decoder.decode(b"", final=True).encode()
    except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile) as error:
        raise InputError(f"{path} is damaged or cut short ({error}); download it again") from None
    except UnicodeError:
        raise InputError(f"{path} is not text; expected JSON, plain or in a gzip or zip file") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None


def _unpacked(path: Path, file: io.BufferedReader, stack: ExitStack) -> IO[bytes]:
    magic = file.peek(4)
    if magic.startswith(b"\x1f\x8b"):
        return cast(IO[bytes], stack.enter_context(gzip.GzipFile(fileobj=file)))
    if not magic.startswith(b"PK"):
        return file
    archive = stack.enter_context(zipfile.ZipFile(file))
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    names = [name for name in names if name.lower().endswith((".json", ".jsonl"))]
    if len(names) != 1:
        raise InputError(f"{path} holds {len(names)} .json or .jsonl files; expected exactly one")
    try:
        return stack.enter_context(archive.open(names[0]))
    except RuntimeError as error:  # A password, or a compression method that Python lacks.
        raise InputError(f"cannot unzip {path}: {error}") from None


class ChunkReader(io.RawIOBase):
    """A file object over pieces of bytes."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = filter(None, chunks)
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._rest or next(self._chunks, b"")
        count = min(len(buffer), len(chunk))
        buffer[:count], self._rest = chunk[:count], chunk[count:]
        return count
