"""A session with no window: its timers and tasks run when a test says so."""

from patiently.engine.search import Stop
from patiently.session.session import Session
from patiently.store import Store


class FakeTimer:
    def __init__(self, action):
        self.action, self.active = action, False

    def start(self, seconds):
        self.active = True

    def stop(self):
        self.active = False


class FakeFrontEnd:
    def __init__(self, request=None):
        self.timers, self.queue, self.questions = [], [], []
        self.page, self.said = None, ""
        self.store = Store.open()
        self.session = Session(self.store, self.make_timer, self, self)
        self.controller = self.session.controller
        self.controller.said.connect(lambda words: setattr(self, "said", words))
        self.session.start(request)

    @property
    def game(self):
        return self.session.game

    def make_timer(self, action):
        self.timers.append(FakeTimer(action))
        return self.timers[-1]

    def fire_timers(self):
        for timer in [each for each in self.timers if each.active]:
            timer.stop()
            timer.action()

    def start(self, work):
        stop = Stop()
        self.queue.append(lambda: work(stop))
        return stop

    def post(self, action):
        self.queue.append(action)

    def run_tasks(self):
        while self.queue:
            self.queue.pop(0)()

    def answer(self, label):
        (action,) = [each.action for each in self.questions.pop().answers if each.label == label]
        action()

    def show_table(self, rules):
        self.page = rules.id
        self.session.set_presence(visible=True, in_use=True)

    def show_launcher(self, last_game):
        self.page = "launcher"

    def ask(self, question):
        self.questions.append(question)

    def close(self):
        self.session.stop()
        self.store.close()
        self.page = None
