// Qt is not built with ThreadSanitizer, which therefore misses its locks. The linker puts these in the place
// of the calls by which work passes between threads, and they tell the sanitizer of the order that Qt keeps.
#include <QThreadPool>

#include <sched.h>

#include <cstdarg>

namespace paralens::test {

void acquire(void* address) asm("__tsan_acquire");
void release(void* address) asm("__tsan_release");

using Slot = QtPrivate::QSlotObjectBase;

void startInPool(QThreadPool* pool, std::function<void()> work, int priority) asm("__wrap_" POOL_START);
bool waitForPool(QThreadPool* pool, int milliseconds) asm("__wrap_" POOL_WAIT);
bool qtWaitForPool(QThreadPool* pool, int milliseconds) asm("__real_" POOL_WAIT);
void endPool(QThreadPool* pool) asm("__wrap_" POOL_END);
void qtEndPool(QThreadPool* pool) asm("__real_" POOL_END);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE);
bool qtInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__real_" INVOKE);
int cloneProcess(int (*child)(void*), void* stack, int flags, void* argument, ...) asm("clone");
int watchedClone(int (*child)(void*), void* stack, int flags, void* argument, ...) asm("__interceptor_clone");

namespace {

class WatchedWork final : public QRunnable {
public:
    WatchedWork(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        acquire(this);
        std::exchange(m_work, {})();
        release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

class WatchedSlot final : public Slot {
public:
    explicit WatchedSlot(Slot* inner) : Slot(perform), m_inner(inner) {}

private:
    static void perform(int which, Slot* slot, QObject* receiver, void** arguments, bool* /*areEqual*/) {
        acquire(slot);
        const auto* self = static_cast<WatchedSlot*>(slot);
        if (which == Call) {
            self->m_inner->call(receiver, arguments);
            release(slot); // the sender may be the last to let go of it
        } else if (which == Destroy) {
            self->m_inner->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_inner;
};

} // namespace

void startInPool(QThreadPool* pool, std::function<void()> work, int priority) {
    auto* watched = new WatchedWork(pool, std::move(work));
    release(watched);
    pool->start(watched, priority);
}

bool waitForPool(QThreadPool* pool, int milliseconds) {
    const bool isDone = qtWaitForPool(pool, milliseconds);
    acquire(pool);
    return isDone;
}

void endPool(QThreadPool* pool) {
    waitForPool(pool, -1);
    qtEndPool(pool);
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    auto* watched = new WatchedSlot(slot);
    release(watched);
    return qtInvoke(receiver, watched, type, result);
}

/// The sanitizer cannot follow a child that shares its parent's memory, as those of QProcess do.
int cloneProcess(int (*child)(void*), void* stack, int flags, void* argument, ...) {
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return watchedClone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                        nullptr);
}

} // namespace paralens::test
