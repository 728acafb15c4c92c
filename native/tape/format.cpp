#include "tape/format.h"

#include <ATen/ops/tensor.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <span>

#include "abi/refusal.h"
#include "memory/bytes.h"
#include "tape/builder.h"

namespace opsmith::tape {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(Node) == 16);

using Bytes = std::span<const uint8_t>;

constexpr std::array<char, 8> kMagic{'O', 'P', 'S', 'M', 'T', 'A', 'P', 'E'};
constexpr uint32_t kNewestVersion = 2;
constexpr uint32_t kMostSignatureWords = 2 + kMostArguments * (2 + kMostDimensions);

struct Header {
  std::array<char, 8> magic;
  uint32_t version, element_bytes, is_scalar, signature_words, nodes, outputs;

  uint64_t file_bytes() const {
    return sizeof(Header) + 4 * (uint64_t{signature_words} + outputs) +
           uint64_t{nodes} * sizeof(Node) + 8;
  }
};

// The arguments' shapes, and which are differentiated. Format 1 has just the sizes of the only one.
struct Signature {
  std::vector<Shape> shapes;
  std::vector<int64_t> wrt;
};

// FNV-1a, which any change to one byte changes.
uint64_t checksum(Bytes bytes) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

template <class T>
T read(Bytes& bytes) {
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes = bytes.subspan(sizeof value);
  return value;
}

// `start` is the beginning of a file of `size` bytes.
Header read_header(Bytes& start, uint64_t size) {
  const Header header = start.size() < sizeof(Header) ? Header{} : read<Header>(start);
  if (header.magic != kMagic) refuse("this is not a saved tape");
  if (header.version < 1 || header.version > kNewestVersion) {
    refuse("the tape is in format ", header.version, ", but this opsmith reads formats 1 to ",
           kNewestVersion);
  }
  if (std::max(header.nodes, header.outputs) > kMostRecorded ||
      header.signature_words > kMostSignatureWords) {
    refuse("the saved tape is damaged, or larger than the limit of ", kMostRecorded, " operations");
  }
  if (size != header.file_bytes()) {
    refuse("the saved tape is damaged: it has ", size, " bytes, not ", header.file_bytes());
  }
  return header;
}

Signature read_signature(Bytes& rest, const Header& header) {
  int64_t left = header.signature_words;
  const auto check = [](bool holds) {
    if (!holds) refuse("the saved tape is damaged: its arguments are not valid");
  };
  const auto words = [&](int64_t count) {
    check(count >= 0 && count <= left);
    left -= count;
    std::vector<int64_t> values(count);
    for (int64_t& value : values) value = read<int32_t>(rest);
    return values;
  };
  if (header.version == 1) return {{words(left)}, {0}};
  const auto counted = [&] { return words(words(1)[0]); };
  Signature signature;
  for (int64_t count = words(1)[0]; count > 0; --count) signature.shapes.push_back(counted());
  signature.wrt = counted();
  check(left == 0 && !signature.shapes.empty());
  return signature;
}

std::vector<int64_t> signature_in_format_2(const Tape& tape) {
  std::vector<int64_t> words{std::ssize(tape.shapes())};
  const auto add_counted = [&](const std::vector<int64_t>& values) {
    words.push_back(values.size());
    words.insert(words.end(), values.begin(), values.end());
  };
  for (const Shape& shape : tape.shapes()) add_counted(shape);
  add_counted(tape.wrt());
  return words;
}

std::shared_ptr<Tape> parse(const Bytes whole) {
  Bytes rest = whole, tail = whole.last(std::min<size_t>(8, whole.size()));
  const Header header = read_header(rest, whole.size());
  if (checksum(whole.first(whole.size() - 8)) != read<uint64_t>(tail)) {
    refuse("the saved tape is damaged: its checksum is wrong");
  }
  if ((header.element_bytes != 4 && header.element_bytes != 8) || header.is_scalar > 1) {
    refuse("the saved tape is damaged: its header is not valid");
  }
  const auto [shapes, wrt] = read_signature(rest, header);
  Builder builder(header.element_bytes == 8 ? at::kDouble : at::kFloat, shapes[0]);
  for (const Shape& shape : std::span(shapes).subspan(1)) builder.argument(shape);

  Ids ids(builder.inputs());
  std::iota(ids.begin(), ids.end(), 0);
  const auto earlier = [&](Id id) -> int64_t {
    if (id < 0 || id >= std::ssize(ids))
      refuse("the saved tape uses value ", id, " before it exists");
    return ids[id];
  };
  for (uint32_t i = 0; i < header.nodes; ++i) {
    const Node node = read<Node>(rest);
    c10::SmallVector<int64_t, 3> operands;
    for (int k = 0; k < node.count(); ++k) operands.push_back(earlier(node.operands[k]));
    ids.push_back(node.is_constant() ? builder.constant(node.value())
                                     : builder.apply(node.op, operands));
  }
  std::vector<int64_t> outputs(header.outputs);
  for (int64_t& output : outputs) output = earlier(read<Id>(rest));
  return builder.finish(outputs, header.is_scalar)->with_respect_to(wrt);
}

}  // namespace

at::Tensor to_bytes(const Tape& tape) {
  if (!tape.parameters().empty()) {
    refuse("a saved tape holds no values of parameters, so save the one that they were bound to");
  }
  const uint32_t version = tape.shapes().size() == 1 ? 1 : 2;
  const auto signature = version == 1 ? tape.shapes()[0] : signature_in_format_2(tape);
  const Function& f = tape.function();
  const auto nodes = std::span(f.nodes).subspan(f.input_count());
  std::vector<uint8_t> bytes;
  const auto write = [&](const auto& value) {
    bytes.resize(bytes.size() + sizeof value);
    std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
  };
  write(Header{kMagic, version, f.is_double ? 8u : 4u, tape.is_scalar(), uint32_t(signature.size()),
               uint32_t(nodes.size()), uint32_t(f.outputs[0].size())});
  for (const int64_t word : signature) write(int32_t(word));
  for (const Node& node : nodes) write(node);
  for (const Id output : f.outputs[0]) write(output);
  write(checksum(bytes));
  return at::tensor(bytes);
}

std::shared_ptr<Tape> from_bytes(const at::Tensor& data) {
  TORCH_CHECK_TYPE(data.scalar_type() == at::kByte && data.dim() == 1 && data.is_cpu(),
                   "a saved tape is a uint8 vector on the CPU");
  const at::Tensor dense = native::resolved(data).contiguous();
  return parse({dense.const_data_ptr<uint8_t>(), size_t(dense.numel())});
}

std::shared_ptr<Tape> load(std::string_view path) {
  const uint64_t size = std::filesystem::file_size(path);
  std::ifstream file(std::string(path), std::ios::binary);
  std::vector<uint8_t> bytes;
  const auto read_up_to = [&](uint64_t count) {
    bytes.resize(count);
    file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), count);
    TORCH_CHECK(file, "cannot read ", path, ": ", std::strerror(errno));
    return Bytes(bytes);
  };
  Bytes start = read_up_to(std::min<uint64_t>(size, sizeof(Header)));
  return parse(read_up_to(read_header(start, size).file_bytes()));
}

}  // namespace opsmith::tape
