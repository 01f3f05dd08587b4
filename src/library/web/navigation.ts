import type { Navigation } from '#web/navigation/navigation.ts';
import type { pages } from '../pages.ts';
import { g } from './words.ts';

const navigation: Navigation<keyof typeof pages> = {
  title: g.section,
  links: () => [],
};

export default navigation;
