#pragma once

#include <executorch/runtime/core/named_data_map.h>

#include <map>

#include "et/program.h"

namespace opsmith::et {

class NamedData {
 public:
  static std::shared_ptr<NamedData> load(std::shared_ptr<Source> source);
  static std::shared_ptr<NamedData> inside(const std::shared_ptr<Program>& program);

  SharedValue keys() const;
  std::shared_ptr<TensorLayout> layout(std::string_view key) const;
  bool has_tensor(const std::string& key) const {
    return layouts_.contains(key) && layouts_.at(key);
  }
  SharedValue get(std::string_view key) const;
  const rt::NamedDataMap* map() const { return map_.get(); }

 private:
  std::shared_ptr<Source> source_;
  std::shared_ptr<const rt::NamedDataMap> map_;
  std::map<std::string, std::shared_ptr<TensorLayout>, std::less<>> layouts_;
};

// Stands in when no .ptd file is given, since XNNPACK reads the map without asking if there is one.
class NoData : public rt::NamedDataMap {
 public:
  rt::Result<const rt::TensorLayout> get_tensor_layout(std::string_view) const override {
    return absent();
  }
  rt::Result<rt::FreeableBuffer> get_data(std::string_view) const override { return absent(); }
  rt::Error load_data_into(std::string_view, void*, size_t) const override { return absent(); }
  rt::Result<uint32_t> get_num_keys() const override { return 0; }
  rt::Result<const char*> get_key(uint32_t) const override { return rt::Error::InvalidArgument; }

  mutable bool was_asked = false;

 private:
  rt::Error absent() const { return was_asked = true, rt::Error::NotFound; }
};

}  // namespace opsmith::et
