#include "et/profiler.h"

#include <executorch/devtools/etdump/etdump_flatcc.h>

namespace opsmith::et {

using executorch::etdump::ETDumpGen;

// A full buffer fails an assertion, and events end in destructors, where that would end the
// process. So the failure stops here: later events are dropped, and `take` reports it.
class Profiler::Generator : public ETDumpGen {
 public:
  using ETDumpGen::ETDumpGen;
  using Entry = rt::EventTracerEntry;

  void create_event_block(const char* name) override {
    unless_full([&] { ETDumpGen::create_event_block(name); });
  }
  Entry start_profiling(const char* name, rt::ChainID chain, rt::DebugHandle handle) override {
    return unless_full([&] { return ETDumpGen::start_profiling(name, chain, handle); });
  }
  void end_profiling(Entry entry) override {
    unless_full([&] { ETDumpGen::end_profiling(entry); });
  }
  Entry start_profiling_delegate(const char* name, rt::DelegateDebugIntId index) override {
    return unless_full([&] { return ETDumpGen::start_profiling_delegate(name, index); });
  }
  void end_profiling_delegate(Entry entry, const void* data, size_t size) override {
    unless_full([&] { ETDumpGen::end_profiling_delegate(entry, data, size); });
  }
  void log_profiling_delegate(const char* name, rt::DelegateDebugIntId index, et_timestamp_t start,
                              et_timestamp_t end, const void* data, size_t size) override {
    unless_full([&] { ETDumpGen::log_profiling_delegate(name, index, start, end, data, size); });
  }

  template <class Record>
  std::invoke_result_t<Record> unless_full(Record record) {
    try {
      if (!is_full_) return record();
    } catch (const Failure&) {
      is_full_ = true;
    }
    return std::invoke_result_t<Record>();
  }

  bool is_empty() { return !is_full_ && get_num_blocks() == 0; }

 private:
  bool is_full_ = false;
};

Profiler::Profiler(std::shared_ptr<Arena> memory) : memory_(std::move(memory)) {
  // The generator takes this much for itself, and asserts that something is left.
  constexpr size_t overhead = 131'520;
  rt::Span<uint8_t> buffer;
  if (memory_) {
    buffer = {memory_->bytes.data(), memory_->bytes.size()};
    if (buffer.size() <= overhead)
      refuse("a profiler's arena needs over ", overhead, " bytes, not ", buffer.size());
    lease_.emplace(memory_, Arena::Use::profile);
  }
  const InRuntime inside;
  generator_ = std::make_unique<Generator>(buffer);
}

Profiler::~Profiler() = default;

rt::EventTracer* Profiler::tracer() { return generator_.get(); }

SharedValue Profiler::take() {
  const std::scoped_lock lock(mutex);
  const InRuntime inside;
  if (generator_->is_empty()) return bytes_copy(nullptr, 0);
  const auto [data, size] = generator_->unless_full([&] { return generator_->get_etdump_data(); });
  if (!data) fail(rt::Error::MemoryAllocationFailed, "The events did not fit the profiler's arena");
  const std::unique_ptr<void, opsmith_deleter> owned(memory_ ? nullptr : data, std::free);
  SharedValue dump = bytes_copy(data, size);
  generator_->reset();
  return dump;
}

}  // namespace opsmith::et
