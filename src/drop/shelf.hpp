#pragma once

#include "drop/description.hpp"
#include "drop/signature.hpp"
#include "drop/store.hpp"

namespace ltbuild {

// A drop in a store.
struct Offer {
  std::string archive{};  // its file name
  std::string text{};     // of its description, as signed
  Drop drop{};
};

// The drops among a store's files, as they were listed when this was constructed. A drop counts
// once its description is there, which is added last.
class Shelf {
 public:
  Shelf(const Store& store, Events& events);

  const Store& store() const { return store_; }
  bool exists() const { return exists_; }
  bool holds(const std::string& name) const { return names_.contains(name); }

  // Throws if the description is damaged.
  Offer offer(const std::string& archive) const;

  // Newest first; with a digest, only that recipe's. One that is damaged is left out with a
  // warning, unless it is the only one of its recipe.
  std::vector<Offer> offers(const std::string& digest = {}) const;

  // The ids of the keys that claim to have signed a file.
  Strings signers_of(const std::string& name) const;

  bool is_signed(const std::string& name, const std::string& text,
                 const std::vector<Key>& keys) const;

  // Throws unless one of the keys has signed the drop.
  void require_signature(const Offer& offer, const std::vector<Key>& trusted) const;

  // The check records that were published after the drop, oldest first. If any key is trusted,
  // only those that such a key has signed.
  std::vector<CheckRecord> later_records(const Offer& offer, const std::vector<Key>& trusted) const;

  // Returns whether anything was new. `scratch` is a directory to write in.
  bool add_record(const std::string& archive, const CheckRecord& record,
                  const std::optional<Key>& key, const fs::path& scratch) const;

 private:
  Strings names_from(const std::string& start, const std::string& ending) const;

  const Store& store_;
  Events& events_;
  bool exists_ = false;
  std::set<std::string> names_;
};

}  // namespace ltbuild
