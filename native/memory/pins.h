// Keeps memory where it is while others hold its address.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// The address of a CPU tensor, for reading and writing. From then on the storage refuses to be
// reallocated.
void* export_data(const at::Tensor& tensor);

// Makes a tensor's storage refuse to be reallocated, for good.
void pin_for_good(const at::Tensor& tensor);

// The same for as long as this lives.
class Pin {
 public:
  explicit Pin(const at::Tensor& tensor);
  Pin(const Pin&) = delete;
  ~Pin();

 private:
  c10::Storage storage_;
};

}  // namespace opsmith::native
