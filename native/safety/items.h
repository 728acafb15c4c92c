// The tensors that the items of a call stand for.
#pragma once

#include "abi/convert.h"

namespace opsmith::safety {

// Stops at the first for which `visit` gives false.
bool visit_tensors(at::ArrayRef<Item> items, auto visit) {
  const auto handle = [&](const void* address, Use use) {
    return !address || visit(BorrowedTensor(static_cast<const opsmith_tensor*>(address)), use);
  };
  bool goes_on = true;
  for (const Item& item : items) {
    if (item.kind == Item::tensor) {
      goes_on = handle(item.address, item.use);
    } else if (item.kind == Item::tensors) {
      for (int64_t i = 0; goes_on && i < item.length; ++i)
        goes_on = handle(static_cast<opsmith_tensor* const*>(item.address)[i], item.use);
    } else if (item.kind == Item::subscripts) {
      for (int64_t i = 0; goes_on && i < item.length; ++i) {
        const opsmith_subscript& each = static_cast<const opsmith_subscript*>(item.address)[i];
        if (each.kind == OPSMITH_INDEX_KIND_TENSOR) goes_on = handle(each.tensor, item.use);
      }
    } else if (item.kind == Item::list && item.address) {
      for (const at::Tensor& each : static_cast<const opsmith_tensor_list*>(item.address)->tensors)
        goes_on = goes_on && (!each.defined() || visit(each, item.use));
    } else if (item.kind == Item::holder) {
      const auto held = [&](const at::Tensor& each, bool may_change) {
        const Use use = may_change ? Use::may_write : Use::inspect;
        goes_on = goes_on && (!each.defined() || visit(each, use));
      };
      static_cast<const Holder*>(item.address)->visit_tensors(item.use == Use::write, held);
    }
    if (!goes_on) return false;
  }
  return true;
}

// The call must have succeeded.
void visit_results(at::ArrayRef<Item> items, auto visit) {
  for (const Item& item : items) {
    if (item.kind == Item::result) {
      if (const auto* each = *static_cast<opsmith_tensor* const*>(item.address))
        visit(BorrowedTensor(each));
    } else if (item.kind == Item::results) {
      for (at::Tensor& each : (*static_cast<opsmith_tensor_list* const*>(item.address))->tensors)
        if (each.defined()) visit(each);
    }
  }
}

}  // namespace opsmith::safety
