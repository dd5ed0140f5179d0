import { mount } from "svelte";
import App from "./App.svelte";
import { outbox } from "./pages/outbox.svelte";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";

mount(App, { target: document.body });
outbox.start();
