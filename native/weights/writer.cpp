#include "weights/writer.h"

#include <ATen/ops/empty.h>

#include "files/crc32.h"
#include "files/replace.h"
#include "memory/bytes.h"

namespace opsmith::weights {
namespace {

// Passes a tensor's elements through one small buffer, whatever its strides and its device. What is
// written is then exactly what is summed, even while another thread changes the tensor.
class Stage {
 public:
  using Take = c10::function_ref<void(std::string_view)>;

  void pass(const at::Tensor& tensor, Take take) const {
    if (tensor.numel() == 0) return;
    const bool is_lazy = tensor.is_conj() || tensor.is_neg() || tensor._is_zerotensor();
    if (!is_lazy) native::check_bytes(tensor);
    // libtorch cannot copy every dtype of one byte.
    split(tensor.element_size() == 1 && !is_lazy ? tensor.view(at::kByte).squeeze()
                                                 : tensor.squeeze(),
          take);
  }

 private:
  static constexpr int64_t kBytes = 1 << 19;

  void split(const at::Tensor& tensor, Take take) const {
    const int64_t bytes = tensor.nbytes();
    if (bytes <= kBytes) {
      buffer_.narrow(0, 0, bytes).view(tensor.scalar_type()).view(tensor.sizes()).copy_(tensor);
      return take({static_cast<const char*>(buffer_.const_data_ptr()), size_t(bytes)});
    }
    const int64_t count = tensor.size(0), rows = kBytes / (bytes / count);
    for (int64_t row = 0; row < count; row += std::max<int64_t>(rows, 1)) {
      split(rows ? tensor.narrow(0, row, std::min(rows, count - row)) : tensor.select(0, row),
            take);
    }
  }

  at::Tensor buffer_ = at::empty({kBytes}, at::kByte);
};

class Writer {
 public:
  explicit Writer(const Contents& contents) {
    header_.metadata = contents.metadata;
    header_.metadata.emplace("format", "pt");  // Hugging Face's libraries ask for it.
    header_.metadata[kChecksumKey] = "00000000";
    for (const auto& [name, tensor] : contents.stored) {
      header_.entries.push_back(entry_for(name, tensor));
      tensors_.push_back(tensor);
    }
    lay_out(header_);
    start_ = bytes_of(header_).size();
  }

  void write(const files::Sink& sink) {
    const std::string written = header_.metadata[kChecksumKey] = pass(&sink);
    // A file that is part before a training step and part after it would be worse than the last
    // one.
    TORCH_CHECK(pass(nullptr) == written,
                "a tensor was changed while it was being saved, so nothing was saved. To save in "
                "another thread, give that thread clones.");
    sink.write(0, bytes_of(header_));
  }

 private:
  std::string pass(const files::Sink* sink) const {
    return checksum_of(header_, [&](size_t index, uint32_t& sum) {
      uint64_t offset = start_ + header_.entries[index].offset;
      stage_.pass(tensors_[index], [&](std::string_view bytes) {
        sum = files::crc32(bytes, sum);
        if (sink) sink->write(offset, bytes);
        offset += bytes.size();
      });
    });
  }

  Header header_;
  std::vector<at::Tensor> tensors_;
  uint64_t start_;
  Stage stage_;
};

}  // namespace

Contents gather(Texts names, at::TensorList tensors, Texts metadata_keys, Texts metadata_values,
                std::optional<std::string_view> tree) {
  Contents contents;
  contents.add_metadata(metadata_keys, metadata_values);
  const std::string flat = contents.tensors("", names, tensors);
  contents.set_tree(tree.value_or(flat));
  return contents;
}

void save(std::string_view path, const Contents& contents) {
  Writer writer(contents);
  files::replace(path, [&](const files::Sink& sink) { writer.write(sink); });
}

void write(int64_t descriptor, const Contents& contents) {
  const char* const name = "the open file";
  Writer writer(contents);
  const files::Descriptor file = files::duplicate(descriptor, name);
  if (ftruncate(*file, 0) != 0) files::fail(name);
  writer.write({*file, name});
}

}  // namespace opsmith::weights
