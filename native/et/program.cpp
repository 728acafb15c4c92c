#include "et/program.h"

#include <executorch/runtime/backend/interface.h>

namespace opsmith::et {
namespace {

// A program that has segments says in a header how long its tables are, and its whole file.
uint64_t table_bytes(const Source& source) {
  const rt::FreeableBuffer head = source.start(rt::Program::kMinHeadBytes);
  const Buffer header(head.data(), head.size(), rt::Error::InvalidProgram);
  if (header.range(8, 4) != "eh00") return source.size();
  const uint64_t tables = header.read<uint64_t>(16), base = header.read<uint64_t>(24);
  const uint64_t segments = header.read<uint32_t>(12) >= 32 ? header.read<uint64_t>(32) : 0;
  header.expect(tables <= source.size() &&
                    (segments == 0 || (base <= source.size() && segments <= source.size() - base)),
                "The file has been cut short, at ", source.size(), " bytes");
  return tables;
}

}  // namespace

std::string listed(const std::vector<std::string>& names) {
  std::string joined;
  for (const std::string& name : names) joined += text(joined.empty() ? "'" : ", '", name, "'");
  return joined.empty() ? "none" : joined;
}

Program::Program(std::shared_ptr<Source> source, opsmith_executorch_verification verification)
    : source_(std::move(source)) {
  const InRuntime inside;
  static constexpr const char* faults[] = {
      nullptr, "Its format is of a version that this runtime cannot read", "It has no .pte header",
      "It is too short to have a header"};
  if (const char* fault = faults[source_->header()]) fail(rt::Error::InvalidProgram, fault);
  {
    const rt::FreeableBuffer tables = source_->start(table_bytes(*source_));
    methods_ = read_methods(Buffer(tables.data(), tables.size(), rt::Error::InvalidProgram));
  }
  shared_state_ = SharedState::among(methods_);
  const auto level = rt::Program::Verification(verification);
  loaded_.emplace(take(rt::Program::load(source_->loader.get(), level), "It cannot be loaded"));
}

std::vector<std::string> Program::method_names() const {
  std::vector<std::string> names;
  for (const auto& method : methods_) names.push_back(method->name);
  return names;
}

std::shared_ptr<Metadata> Program::metadata(std::string_view name) const {
  for (const auto& method : methods_) {
    if (method->name == name) return method;
  }
  refuse("the program has no method '", name, "'. It has ", listed(method_names()));
}

SharedValue backends() {
  const InRuntime inside;
  std::vector<std::string> names;
  for (size_t i = 0; i < rt::get_num_registered_backends(); ++i) {
    names.push_back(take(rt::get_backend_name(i), "A back end has no name"));
  }
  return strings(names);
}

}  // namespace opsmith::et
