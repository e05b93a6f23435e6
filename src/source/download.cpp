// fetch_archive, through libcurl.

#include <curl/curl.h>

#include <array>
#include <fstream>
#include <memory>

#include "core/hash.hpp"
#include "os/interrupt.hpp"
#include "os/lock.hpp"
#include "source/archive.hpp"

namespace ltbuild {
namespace {

struct Transfer {
  std::ofstream out;
  Events& events;
};

std::size_t on_data(char* data, std::size_t /*one*/, std::size_t size, void* transfer) {
  auto& out = static_cast<Transfer*>(transfer)->out;
  return out.write(data, static_cast<std::streamsize>(size)) ? size : 0;
}

int on_progress(void* transfer, curl_off_t total, curl_off_t done, curl_off_t /*upload_total*/,
                curl_off_t /*uploaded*/) {
  constexpr curl_off_t megabyte = 1'000'000;
  if (total >= megabyte) {
    static_cast<Transfer*>(transfer)->events.progress(static_cast<std::size_t>(done / megabyte),
                                                      static_cast<std::size_t>(total / megabyte),
                                                      "MB downloaded");
  }
  return os::interrupted() ? 1 : 0;
}

// Returns a problem that may pass; throws one that will not.
std::string download(const std::string& url, const fs::path& file, Events& events) {
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  Transfer transfer{std::ofstream(file, std::ios::binary), events};
  std::array<char, CURL_ERROR_SIZE> message{};
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(curl.get(), option, value);
  };
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, 20L);
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_NETRC, long{CURL_NETRC_OPTIONAL});
  set(CURLOPT_CONNECTTIMEOUT, 30L);
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, 60L);
  set(CURLOPT_ERRORBUFFER, message.data());
  set(CURLOPT_WRITEFUNCTION, on_data);
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, on_progress);
  set(CURLOPT_XFERINFODATA, &transfer);
  const CURLcode result = curl_easy_perform(curl.get());
  os::throw_if_interrupted();
  if (!transfer.out.flush()) {
    throw Error(Exit::other, "cannot write " + file.string(), "Free some disk space.");
  }
  if (result == CURLE_OK) {
    return {};
  }
  long status = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
  std::string problem = message[0] != '\0' ? message.data() : curl_easy_strerror(result);
  if ((status / 100 == 4 && status != 408 && status != 429) || result == CURLE_URL_MALFORMAT ||
      result == CURLE_UNSUPPORTED_PROTOCOL || result == CURLE_FILE_COULDNT_READ_FILE) {
    throw Error(Exit::fetch, "cannot download " + without_credentials(url) + ": " + problem,
                "Check source.archive.");
  }
  return problem;
}

}  // namespace

fs::path fetch_archive(const Source& source, const fs::path& downloads, const Network& network) {
  fs::path file = downloads / source.sha256;
  const std::string& place = source.location.resolved;
  const std::string shown = without_credentials(source.location.written);
  const os::FileLock lock(downloads / "locks" / source.sha256, shown, network.events);
  if (fs::exists(file) && sha256_of_file(file) == source.sha256) {
    return file;
  }
  const fs::path partial = downloads / (source.sha256 + ".partial");
  if (fs::path(place).is_absolute()) {
    if (!fs::is_regular_file(place)) {
      throw Error(Exit::fetch, "there is no archive " + place, "Check source.archive.");
    }
    fs::remove(partial);
    fs::copy_file(place, partial);
  } else {
    network.require(shown);
    network.events.note("downloading " + shown);
    network.retry(shown, [&] { return download(place, partial, network.events); });
  }
  if (const std::string actual = sha256_of_file(partial); actual != source.sha256) {
    fs::remove(partial);
    throw Error(
        Exit::verification,
        "the sha256 of " + shown + " is " + actual + ", but the recipe says " + source.sha256,
        "If the archive was meant to change, update source.sha256.");
  }
  fs::rename(partial, file);
  return file;
}

}  // namespace ltbuild
