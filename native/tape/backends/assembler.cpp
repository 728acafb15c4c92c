#include "tape/backends/assembler.h"

namespace opsmith::tape {
namespace {

constexpr int kSlots = 7, kConstants = 6;  // rdi and rsi. The end of the slots' rows is in rdx.
constexpr uint8_t kLoad = 0x10, kStore = 0x11, kAnd = 0x54, kXor = 0x57, kCompare = 0xC2;
constexpr int kNotEqual = 4;

int inverted(int value, int bit) { return ~value >> bit & 1; }

}  // namespace

void Assembler::put(std::initializer_list<int> bytes) {
  for (const int byte : bytes) code_.push_back(uint8_t(byte));
}

void Assembler::put32(int32_t value) { put({value, value >> 8, value >> 16, value >> 24}); }

// The EVEX prefix for 512 bits, or the three-byte VEX prefix for 256, and then the opcode.
void Assembler::prefix(Form form, int reg, int second, int rm) {
  const int extension = inverted(reg, 3) << 7 | inverted(rm, 4) << 6 | inverted(rm, 3) << 5;
  const int operand = (~second & 15) << 3 | 4 | (is_double_ || form.map == 2);
  if (is_avx512_) {
    put({0x62, extension | inverted(reg, 4) << 4 | form.map, is_double_ << 7 | operand,
         form.zeroes << 7 | 0x40 | inverted(second, 4) << 3 | form.mask, form.opcode});
  } else {
    put({0xC4, extension | form.map, operand, form.opcode});
  }
}

void Assembler::on_registers(Form form, int reg, int second, int rm) {
  prefix(form, reg, second, rm);
  put({0xC0 | (reg & 7) << 3 | (rm & 7)});
}

void Assembler::on_memory(Form form, int reg, int base, int32_t offset) {
  prefix(form, reg, 0, base);
  put({0x80 | (reg & 7) << 3 | base});
  put32(offset);
}

// The first register past the usable ones holds zero. AVX2 has two more for `chain`.
int Assembler::begin_loop() {
  const int start = code_.size(), zero = registers();
  put({0xF3, 0x0F, 0x1E, 0xFA});  // endbr64
  on_registers({kXor}, zero, zero, zero);
  loop_ = code_.size();
  return start;
}

void Assembler::end_loop() {
  put({0x48, 0x83, 0xC7, is_avx512_ ? 64 : 32});  // add rdi, one vector
  put({0x48, 0x39, 0xD7, 0x0F, 0x82});            // cmp rdi, rdx; jb
  put32(loop_ - int(code_.size() + 4));
  put({0xC3});  // ret
}

void Assembler::load(int to, int32_t offset) { on_memory({kLoad}, to, kSlots, offset); }

void Assembler::store(int from, int32_t offset) { on_memory({kStore}, from, kSlots, offset); }

void Assembler::broadcast(int to, int32_t offset) {
  on_memory({uint8_t(is_double_ ? 0x19 : 0x18), 2}, to, kConstants, offset);
}

void Assembler::apply(Arithmetic operation, int to, int a, int b) {
  on_registers({operation}, to, a, b);
}

void Assembler::chain(int to, int a, int b) {
  const int zero = registers();
  const auto is_not_zero = [&](int result, int value, int mask) {
    on_registers({.opcode = kCompare, .mask = mask}, result, value, zero);
    put({kNotEqual});
  };
  if (is_avx512_) {
    is_not_zero(1, a, 0), is_not_zero(1, b, 1);
    return on_registers({.opcode = mul, .mask = 1, .zeroes = true}, to, a, b);
  }
  is_not_zero(zero + 1, a, 0), is_not_zero(zero + 2, b, 0);
  on_registers({kAnd}, zero + 1, zero + 1, zero + 2);
  apply(mul, to, a, b);
  on_registers({kAnd}, to, to, zero + 1);
}

}  // namespace opsmith::tape
