interface Options {
  isBad?: boolean;
  offer?: { label: string; take: () => unknown };
}

export type Toast = Options & { text: string };

const SHOWN_MS = 7_000;

class Toasts {
  all = $state.raw<Toast[]>([]);

  show(text: string, options: Options = {}): Toast {
    const toast = { text, ...options };
    this.all = [...this.all.filter((other) => other.text !== text).slice(-2), toast];
    setTimeout(() => this.dismiss(toast), SHOWN_MS * (options.isBad ? 3 : 1));
    return toast;
  }

  dismiss(toast: Toast) {
    this.all = this.all.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();
