// A part of <opsmith.hpp>: the types of parameters. Each borrows what it is made from, so it is for
// passing, and not for keeping.
#pragma once

#include <initializer_list>
#include <opsmith/cpp/values.hpp>
#include <optional>
#include <string>
#include <vector>

namespace opsmith {
inline namespace cpp {

namespace detail {

template <class Container, class T>
using IfHolds = std::enable_if_t<
    std::is_convertible_v<decltype(*std::declval<Container&>().data()), const T&> &&
        std::is_same_v<typename Container::value_type, T>,
    int>;

template <class T>
const T* address(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

template <class Enum>
const std::int32_t* code(const std::optional<Enum>& value) {
  return reinterpret_cast<const std::int32_t*>(address(value));
}

}  // namespace detail

/** The default of an optional handle. A caller writes `{}`. */
template <class T>
const T& absent() {
  static const T none;
  return none;
}

/** A `bool` that no number converts to. */
class Flag {
 public:
  template <class T, std::enable_if_t<std::is_same_v<T, bool>, int> = 0>
  Flag(T value) : value_(value) {}
  operator bool() const { return value_; }

 private:
  bool value_;
};

/** A C string or a `std::string`. Where it is optional, `{}` leaves it out. */
class Text {
 public:
  Text() {}
  template <class T, std::enable_if_t<std::is_same_v<T, char>, int> = 0>
  Text(const T* text) : text_(text) {}
  Text(const std::string& text) : text_(text.c_str()) {
    if (text.find('\0') != text.npos) throw Error(ErrorKind::Value, "the text has a zero byte");
  }

  const char* c_str() const { return text_; }

 private:
  const char* text_ = nullptr;
};

/** A list in braces, a vector, an array or one item. */
template <class T>
class Span {
 public:
  Span() {}
  Span(std::initializer_list<T> items) { data_ = items.begin(), size_ = items.size(); }
  Span(const T& item) : data_(&item), size_(1) {}
  template <class Container, detail::IfHolds<Container, T> = 0>
  Span(const Container& items) : data_(items.data()), size_(items.size()) {}
  template <class Pointer, std::enable_if_t<std::is_convertible_v<Pointer*, const T*>, int> = 0>
  Span(Pointer* items, std::size_t count) : data_(items), size_(count) {}

  const T* data() const { return data_; }
  std::int64_t size() const { return std::int64_t(size_); }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }

 private:
  const T* data_ = nullptr;
  std::size_t size_ = 0;
};

/** The same for integers, where one stands for `count` of them, as a kernel's size does, unless
 * that is zero. */
template <int count>
class Ints {
 public:
  using value_type = std::int64_t;

  Ints() {}
  Ints(std::initializer_list<std::int64_t> items) : items_(items) {}
  Ints(Span<std::int64_t> items) : items_(items) {}
  template <class Container, detail::IfHolds<Container, std::int64_t> = 0>
  Ints(const Container& items) : items_(items) {}
  template <class T, std::enable_if_t<
                         std::is_integral_v<T> && !std::is_same_v<T, bool> && count != 0, int> = 0>
  Ints(T item) : is_repeated_(true) {
    for (std::int64_t& each : repeated_) each = std::int64_t(item);
  }

  const std::int64_t* data() const { return is_repeated_ ? repeated_ : items_.data(); }
  std::int64_t size() const { return is_repeated_ ? count : items_.size(); }

 private:
  Span<std::int64_t> items_;
  std::int64_t repeated_[count + !count] = {};
  bool is_repeated_ = false;
};

/** A list of texts. */
class Texts {
 public:
  Texts() {}
  Texts(std::initializer_list<Text> items) { add(items); }
  template <class Container, class = decltype(Text(*std::declval<const Container&>().begin()))>
  Texts(const Container& items) {
    add(items);
  }

  const char* const* data() const { return items_.data(); }
  std::int64_t size() const { return std::int64_t(items_.size()); }

 private:
  template <class Container>
  void add(const Container& items) {
    for (const auto& item : items) items_.push_back(Text(item).c_str());
  }

  std::vector<const char*> items_;
};

/** A list that `{}` or `std::nullopt` leaves out. */
template <class List>
class Optional : public List {
 public:
  using List::List;
  Optional() : is_given_(false) {}
  Optional(std::nullopt_t) : is_given_(false) {}
  Optional(const List& list) : List(list) {}

  // Only an absent list is null in C.
  auto data() const {
    using Pointer = decltype(List::data());
    return is_given_ && !List::data() ? reinterpret_cast<Pointer>(this) : List::data();
  }

 private:
  bool is_given_ = true;
};

}  // namespace cpp
}  // namespace opsmith
