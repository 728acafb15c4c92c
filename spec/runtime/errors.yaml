# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Errors and text
doc: Reading the errors and text that calls return. Both shared libraries export these.
kind: core
library: both
includes: [opsmith/abi-version.h]
effects: []
python_note: Errors are Python's exceptions, and text is its str.
entries:
  - signature: abi_version() -> int
    doc: >-
      The version of the C ABI, which is the number of functions in the registry. None is ever
      removed, so the library has all that `<opsmith.h>` declares if this is at least
      `OPSMITH_ABI_VERSION`.
    python_note: Python's modules come with their own library, so there is nothing to check.
    call: OPSMITH_ABI_VERSION
    fallible: false

  - signature: error_kind(Error error) -> ErrorKind
    doc: The error's class, or 0 for NULL.
    call: "error ? error->kind : 0"
    fallible: false

  - signature: error_detail(Error error) -> int
    doc: The runtime's status code for the kind `executorch`, `errno` for `os`, and otherwise 0.
    call: "error ? error->detail : 0"
    fallible: false

  - signature: error_message(Error error) -> str
    doc: The error's text, which lives as long as the error. NULL gives empty text.
    call: 'error ? error->message.c_str() : ""'
    fallible: false

  - signature: error_new(ErrorKind kind, str message) -> Error
    doc: Makes an error for a callback to return. The message is copied.
    call: make_error(kind, message)
    fallible: false

  - signature: string_data(String string) -> str
    doc: The string's text, which lives as long as the string. NULL gives empty text.
    call: 'string ? string->text.c_str() : ""'
    fallible: false
