// Reads a FlatBuffers file with every access checked. The runtime's wheel has no reader to use.
#pragma once

#include <cstring>
#include <string_view>

#include "et/platform.h"

namespace opsmith::et {

class Buffer {
 public:
  Buffer(const void* data, size_t size, rt::Error fault)
      : bytes_(static_cast<const char*>(data), size),
        fault_(fault),
        reads_left_(16 * size + 1024) {}

  template <class... Parts>
  void expect(bool condition, const Parts&... parts) const {
    if (!condition) fail(fault_, text(parts...));
  }

  std::string_view range(uint64_t at, uint64_t size) const {
    expect(at <= bytes_.size() && size <= bytes_.size() - at, "An offset points outside the file");
    // Tables can share their parts, so a small file could otherwise take very long to walk.
    expect(reads_left_-- > 0, "Its tables repeat each other too often");
    return bytes_.substr(at, size);
  }

  template <class T>
  T read(uint64_t at) const {
    expect(at % sizeof(T) == 0, "A field is not aligned");
    T value;
    std::memcpy(&value, range(at, sizeof value).data(), sizeof value);
    return value;
  }

  uint64_t follow(uint64_t at) const { return at + read<uint32_t>(at); }

 private:
  std::string_view bytes_;
  rt::Error fault_;
  mutable uint64_t reads_left_;
};

template <class Item>
class List {
 public:
  static constexpr size_t kStep = std::is_arithmetic_v<Item> ? sizeof(Item) : 4;

  List(const Buffer& buffer, uint64_t at)
      : buffer_(&buffer), first_(at + 4), size_(at ? buffer.read<uint32_t>(at) : 0) {
    buffer.range(first_, size_ * kStep);
  }

  size_t size() const { return size_; }
  Item operator[](size_t index) const {
    if constexpr (std::is_arithmetic_v<Item>) {
      return buffer_->read<Item>(first_ + index * kStep);
    } else {
      return Item(*buffer_, buffer_->follow(first_ + index * kStep));
    }
  }

  struct Position {
    const List* list;
    size_t index;

    Item operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Position&) const = default;
  };
  Position begin() const { return {this, 0}; }
  Position end() const { return {this, size_}; }

 private:
  const Buffer* buffer_;
  uint64_t first_, size_;
};

// Fields are numbered as the schema lists them. A union takes two numbers: its kind, then its
// table.
class Table {
 public:
  Table(const Buffer& buffer, uint64_t at)
      : buffer_(&buffer), at_(at), fields_(at - buffer.read<int32_t>(at)) {}

  bool has(int field) const { return place(field) != 0; }

  template <class T>
  T number(int field) const {
    return has(field) ? buffer_->read<T>(place(field)) : T{};
  }
  Table table(int field) const { return {*buffer_, required(field)}; }
  template <class Item>
  List<Item> list(int field) const {
    return {*buffer_, required(field)};
  }
  template <class Item>
  List<Item> list_or_none(int field) const {
    return {*buffer_, has(field) ? required(field) : 0};
  }
  std::string_view string(int field) const {
    const uint64_t at = required(field), size = buffer_->read<uint32_t>(at);
    const std::string_view ended = buffer_->range(at + 4, size + 1);
    buffer_->expect(ended.back() == 0, "A string has no end");
    return ended.substr(0, size);
  }

 private:
  uint64_t place(int field) const {
    const uint64_t entry = 4 + 2 * field;
    const uint16_t offset =
        entry < buffer_->read<uint16_t>(fields_) ? buffer_->read<uint16_t>(fields_ + entry) : 0;
    return offset ? at_ + offset : 0;
  }
  uint64_t required(int field) const {
    buffer_->expect(has(field), "A table lacks a field that it needs");
    return buffer_->follow(place(field));
  }

  const Buffer* buffer_;
  uint64_t at_, fields_;
};

}  // namespace opsmith::et
