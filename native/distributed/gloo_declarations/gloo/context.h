// The torch wheels ship ProcessGroupGloo.hpp without the Gloo headers that it includes. It holds
// Gloo's objects only by pointer, so these declarations let it compile with its true layout. The
// other headers in this folder exist to be found.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace gloo {

class Context {
 public:
  void setTimeout(std::chrono::milliseconds);  // For an inline method that libtorch compiles.
};

namespace transport {
class Device;
class UnboundBuffer;
}  // namespace transport

namespace rendezvous {

// The base of an inline class that opsmith never instantiates, so its layout does not matter.
class Store {
 public:
  using Keys = std::vector<std::string>;
  using Bytes = std::vector<char>;

  virtual ~Store();
  virtual void set(const std::string&, const Bytes&);
  virtual Bytes get(const std::string&);
  virtual void wait(const Keys&);
  virtual void wait(const Keys&, const std::chrono::milliseconds&);
  virtual bool has_v2_support();
  virtual std::vector<Bytes> multi_get(const Keys&);
  virtual void multi_set(const Keys&, const std::vector<Bytes>&);
  virtual void append(const std::string&, const Bytes&);
  virtual int64_t add(const std::string&, int64_t);
};

}  // namespace rendezvous
}  // namespace gloo
