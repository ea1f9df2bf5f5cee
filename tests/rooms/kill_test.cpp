// A real writer, killed in the middle of a commit, a hundred times.
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "formats/files.hpp"
#include "formats/json.hpp"
#include "games.hpp"

namespace truthsayer::rooms {
namespace {

const std::string kRoom = "room";
constexpr std::uint64_t kSeed = 4;

// The writer counts SQLite's writes down, makes half of the last one, and stops to be killed.
int writes_left = 0;

ssize_t tearing_write(int file, const void* bytes, std::size_t size, off64_t offset) {
  if (--writes_left > 0) return pwrite64(file, bytes, size, offset);
  const ssize_t written = pwrite64(file, bytes, size / 2, offset);
  static_cast<void>(std::raise(SIGSTOP));
  return written;
}

Request request_at(const Room& room) {
  const engine::Game& game = room.session.game;
  return request_for(game.event, next_action(game, kSeed), std::to_string(room.version));
}

// Reports each version that it has committed.
[[noreturn]] void write_until_killed(const std::filesystem::path& file, int writes, int reports) {
  try {
    Store store(file);
    writes_left = writes;
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    // NOLINTNEXTLINE(*-reinterpret-cast)
    const auto hook = reinterpret_cast<sqlite3_syscall_ptr>(tearing_write);
    system->xSetSystemCall(system, "pwrite64", hook);
    while (true) {
      const Reply reply = store.commit(kRoom, request_at(store.read(kRoom)));
      if (!reply.accepted() || write(reports, &reply.version, sizeof reply.version) < 0) _exit(1);
    }
  } catch (const std::exception&) {
    _exit(1);
  }
}

// Raises `acknowledged` to the last version that the writer reported.
void kill_a_writer(const std::filesystem::path& file, int writes, int& acknowledged) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const pid_t writer = fork();
  ASSERT_GE(writer, 0);
  if (writer == 0) write_until_killed(file, writes, ends[1]);
  close(ends[1]);
  int status = 0;
  waitpid(writer, &status, WUNTRACED);
  ASSERT_TRUE(WIFSTOPPED(status));
  kill(writer, SIGKILL);
  waitpid(writer, &status, 0);
  ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  for (int version = 0; read(ends[0], &version, sizeof version) > 0;) acknowledged = version;
  close(ends[0]);
}

TEST(Store, LosesNothingToAHundredKillsInMidWrite) {
  const Folder folder;
  const std::filesystem::path file = folder / "db";
  History expected = drawn_game(kSeed);
  Store(file).create(kRoom, expected);
  Store(file).create("other", drawn_game(kSeed + 1));
  const std::string other = rows_of(file, "other");

  int version = 1;
  int torn_databases = 0;
  // A commit makes a few dozen writes, so this kills at each of them, in one commit or another.
  for (int writes = 1; writes <= 100; ++writes) {
    int acknowledged = version;
    ASSERT_NO_FATAL_FAILURE(kill_a_writer(file, writes, acknowledged));
    ASSERT_TRUE(exists(folder / "db-journal")) << "the writer was not in a commit";
    const std::string wreck = read_whole(file, kLargestDocument);

    for (const engine::Game& game = expected.session.game; version < acknowledged; ++version)
      ASSERT_FALSE(submit(expected.session, game.event, next_action(game, kSeed), expected.log));
    const auto [room, log] = Store(file).read_with_log(kRoom);
    torn_databases += read_whole(file, kLargestDocument) != wreck ? 1 : 0;
    ASSERT_EQ(room.version, acknowledged);
    ASSERT_TRUE(room.session == expected.session && log == expected.log) << "kill " << writes;
    Database database(file.string(), "db");
    ASSERT_EQ(database.run("SELECT count(*) FROM requests")[0][0].number, acknowledged - 1);
    ASSERT_EQ(database.run("PRAGMA integrity_check")[0][0].text, "ok");
    ASSERT_EQ(rows_of(file, "other"), other);
  }
  EXPECT_GT(version, 50);
  EXPECT_GT(torn_databases, 0) << "no kill left the database itself to be rolled back";
  RecordProperty("commits", version - 1);
  RecordProperty("rolled_back", torn_databases);
}

}  // namespace
}  // namespace truthsayer::rooms
