// The few x86-64 vector instructions that arithmetic needs, for AVX2 or AVX-512.
#pragma once

#include <cstdint>
#include <vector>

namespace opsmith::tape {

// Writes functions of the type `Loop`. Registers are numbered from 0 to `registers()` - 1.
class Assembler {
 public:
  enum Arithmetic : uint8_t { add = 0x58, mul = 0x59, sub = 0x5C, div = 0x5E };

  Assembler(bool is_avx512, bool is_double) : is_avx512_(is_avx512), is_double_(is_double) {}

  int registers() const { return is_avx512_ ? 31 : 13; }
  const std::vector<uint8_t>& code() const { return code_; }

  // Returns where the function starts.
  int begin_loop();
  void end_loop();

  void load(int to, int32_t slot_offset);
  void store(int from, int32_t slot_offset);
  void broadcast(int to, int32_t constant_offset);
  void apply(Arithmetic operation, int to, int a, int b);
  // The product, or 0 where either is 0.
  void chain(int to, int a, int b);

 private:
  struct Form {
    uint8_t opcode;
    int map = 1;  // 1 for the escape 0F, and 2 for 0F 38.
    int mask = 0;
    bool zeroes = false;
  };

  void prefix(Form form, int reg, int second, int rm);
  void on_registers(Form form, int reg, int second, int rm);
  void on_memory(Form form, int reg, int base, int32_t offset);
  void put(std::initializer_list<int> bytes);
  void put32(int32_t value);

  bool is_avx512_, is_double_;
  int loop_ = 0;
  std::vector<uint8_t> code_;
};

}  // namespace opsmith::tape
