#include "tape/backends/assembler.h"

namespace opsmith::tape {
namespace {

// rcx and rsi. The bases arrive through rdi, and the count is in rdx.
constexpr int kFrame = 1, kConstants = 6;
// r8 to r11, and then those that must be saved.
constexpr int kBases[Assembler::kMostBases] = {8, 9, 10, 11, 3, 5, 13, 14, 15}, kUnsaved = 4;
// The last comparison, and the lanes that have met every requirement. These are mask registers with
// AVX-512, and the two registers past the usable ones with AVX2.
constexpr int kTestedMask = 1, kSoundMask = 2, kTested = 14, kSound = 15;
constexpr int kMoveIn = 0x10, kMoveOut = 0x11, kCompare = 0xC2;

int inverted(int value, int bit) { return ~value >> bit & 1; }
Location in(int number) { return {Location::in_register, number}; }

int number_of(Location where) {
  return where.kind == Location::in_register ? where.at
         : where.kind == Location::based     ? kBases[where.base]
         : where.kind == Location::frame     ? kFrame
                                             : kConstants;
}

}  // namespace

void Assembler::put(std::initializer_list<int> bytes) {
  for (const int byte : bytes) code_.push_back(uint8_t(byte));
}

void Assembler::put32(int32_t value) { put({value, value >> 8, value >> 16, value >> 24}); }

// The EVEX prefix for 512 bits, or the three-byte VEX prefix for 256, and then the rest.
void Assembler::emit(Form form, int reg, int second, Location last) {
  const int rm = number_of(last);
  const int extension = inverted(reg, 3) << 7 | inverted(rm, 4) << 6 | inverted(rm, 3) << 5;
  const int operand = (~second & 15) << 3 | 4 | (is_double_ || form.is_integer || form.map > 1);
  if (is_avx512_) {
    put({0x62, extension | inverted(reg, 4) << 4 | form.map, is_double_ << 7 | operand,
         0x40 | (last.is_scalar && form.is_packed) << 4 | inverted(second, 4) << 3 | form.mask});
  } else {
    put({0xC4, extension | form.map, (form.is_wide && is_double_) << 7 | operand});
  }
  put({form.opcode});
  // EVEX counts a one-byte offset in operands.
  address(reg, last, !is_avx512_ ? 1 : !last.is_scalar ? 64 : is_double_ ? 8 : 4);
}

void Assembler::address(int reg, Location last, int unit) {
  const int fields = (reg & 7) << 3 | (number_of(last) & 7);
  if (last.kind == Location::in_register) return put({0xC0 | fields});
  if (last.at % unit == 0 && last.at / unit == int8_t(last.at / unit))
    return put({0x40 | fields, last.at / unit});
  put({0x80 | fields}), put32(last.at);
}

int Assembler::begin_loop(int bases) {
  const int start = code_.size();
  put({0xF3, 0x0F, 0x1E, 0xFA});  // endbr64
  for (int i = 0; i < bases; ++i) {
    const int high = kBases[i] >> 3, low = kBases[i] & 7;
    if (i >= kUnsaved) put({0x40 | high, 0x50 | low});      // push
    put({0x48 | high << 2, 0x8B, 0x47 | low << 3, 8 * i});  // mov from [rdi + 8 i]
  }
  is_avx512_ ? put({0xC5, 0xEC, 0x46, 0xD2})  // kxnorw k2, k2, k2
             : emit({.opcode = 0x76, .is_integer = true}, kSound, kSound, in(kSound));  // vpcmpeqd
  loop_ = code_.size();
  return start;
}

void Assembler::end_loop(const std::vector<int32_t>& strides) {
  for (size_t i = 0; i < strides.size(); ++i)
    put({0x48 | kBases[i] >> 3, 0x81, 0xC0 | (kBases[i] & 7)}), put32(strides[i]);  // add
  is_avx512_ ? put({0xC5, 0xF8, 0x93, 0xC2}) : emit({0x50}, 0, 0, in(kSound));  // The lanes to eax.
  put({0xF7, 0xD0, 0xA9}), put32((1 << vector_bytes() / (is_double_ ? 8 : 4)) - 1);  // not; test
  put({0x75, 9, 0x48, 0xFF, 0xCA, 0x0F, 0x85});  // jnz past these; dec rdx; jnz back
  put32(loop_ - int(code_.size() + 4));
  for (int i = strides.size() - 1; i >= kUnsaved; --i)
    put({0x40 | kBases[i] >> 3, 0x58 | (kBases[i] & 7)});  // pop
  if (has_streamed_) put({0x0F, 0xAE, 0xF8});              // sfence
  put({0x48, 0x89, 0xD0, 0xC3});                           // mov rax, rdx; ret
}

void Assembler::copy(int to, Location from) {
  const Form broadcast{.opcode = is_double_ ? 0x19 : 0x18, .map = 2, .is_packed = false};
  emit(from.is_scalar ? broadcast : Form{kMoveIn}, to, 0, from);
}

void Assembler::store(Location to, int from) { emit({kMoveOut}, from, 0, to); }

void Assembler::stream(Location to, int from) { emit({0x2B}, from, 0, to), has_streamed_ = true; }

void Assembler::prefetch(Location from) {
  put({0x40 | number_of(from) >> 3, 0x0F, 0x18}), address(2, from, 1);  // Into the second level.
}

void Assembler::unzip(bool parts, bool odd, int to, int a, Location b) {
  emit(parts ? Form{is_avx512_ ? 0x23 : 0x06, 3} : Form{0xC6}, to, a, b);
  const bool has_four = parts ? is_avx512_ : !is_double_;
  put({has_four ? (odd ? 0xDD : 0x88) : parts ? (odd ? 0x31 : 0x20) : odd ? 0xFF : 0});
}

void Assembler::apply(Binary operation, int to, int a, Location b) {
  const int opcode = operation == add_bits && !is_double_ ? 0xFE : operation;
  emit({.opcode = opcode, .is_integer = operation >= add_bits}, to, a, b);
}

void Assembler::root(int to, Location a) { emit({0x51}, to, 0, a); }

void Assembler::shift(int to, int a, int count) {
  emit({.opcode = is_double_ ? 0x73 : 0x72, .is_integer = true}, count < 0 ? 2 : 6, to, in(a));
  put({count < 0 ? -count : count});
}

void Assembler::fma(int opcode, int to, int a, Location b) {
  emit({.opcode = opcode, .map = 2, .is_wide = true}, to, a, b);
}

void Assembler::compare(Test test, int a, Location b) {
  emit({kCompare}, is_avx512_ ? kTestedMask : kTested, a, b);
  put({test});
}

void Assembler::choose(int to, int no, Location yes) {
  if (is_avx512_) return emit({.opcode = 0x65, .map = 2, .mask = kTestedMask}, to, no, yes);
  emit({.opcode = is_double_ ? 0x4B : 0x4A, .map = 3}, to, no, yes);
  put({kTested << 4});
}

void Assembler::require(Test test, int a, Location b) {
  if (!is_avx512_) return compare(test, a, b), apply(and_bits, kSound, kSound, in(kTested));
  emit({.opcode = kCompare, .mask = kSoundMask}, kSoundMask, a, b);
  put({test});
}

}  // namespace opsmith::tape
