#include "core/hash.hpp"

#include <openssl/evp.h>

#include <array>
#include <memory>

#include "core/files.hpp"

namespace ltbuild {
namespace {

class Sha256 {
 public:
  Sha256() { check(context_ ? EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) : 0); }

  void add(std::string_view bytes) {
    check(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
  }

  std::string finish() {
    std::array<unsigned char, 32> digest{};
    check(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned byte : digest) {
      hex += digits[byte / 16];
      hex += digits[byte % 16];
    }
    return hex;
  }

 private:
  static void check(int status) {
    if (status != 1) {
      throw Error(Exit::other, "OpenSSL cannot compute SHA-256");
    }
  }

  std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

}  // namespace

std::string sha256(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.finish();
}

std::string sha256_of_file(const fs::path& file) {
  Sha256 hash;
  read_blocks(file, [&](std::string_view block) { hash.add(block); });
  return hash.finish();
}

}  // namespace ltbuild
