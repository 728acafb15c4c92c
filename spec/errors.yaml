# yaml-language-server: $schema=../generator/schema.json
format: 1
title: Errors and results
doc: Reading the handles that calls return.
kind: core
entries:
  - signature: abi_version() -> int
    doc: The version of the C ABI. It grows when functions are added, and none is ever removed.
    call: "1"
    fallible: false

  - signature: error_kind(Error error) -> ErrorKind
    doc: The error's class, or 0 for NULL.
    call: "error ? error->kind : 0"
    fallible: false

  - signature: error_message(Error error) -> str
    doc: The error's text, which lives as long as the error. NULL gives empty text.
    call: 'error ? error->message.c_str() : ""'
    fallible: false

  - signature: error_new(ErrorKind kind, str message) -> Error
    doc: Makes an error for a callback to return. The message is copied.
    call: make_error(kind, message)
    fallible: false

  - signature: set_warning_handler(WarningHandler? handler) -> ()
    doc: Sends libtorch's warnings to `handler`, or to standard error if it is NULL.
    call: set_warning_handler(handler.value_or(nullptr))

  - signature: string_data(String string) -> str
    doc: The string's text, which lives as long as the string. NULL gives empty text.
    call: 'string ? string->text.c_str() : ""'
    fallible: false

  - signature: tensor_list_new(Tensor[] tensors) -> TensorList
    doc: A list that holds its own reference to each tensor.
    call: tensors

  - signature: tensor_list_size(TensorList list) -> int
    doc: How many items the list has.
    call: list.size()

  - signature: tensor_list_get(TensorList list, int index) -> Tensor?
    doc: A new handle on one item, or NULL where the list has a gap, such as an unused gradient.
    call: list.at(index)
