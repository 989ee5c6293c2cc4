import { lookUp, t } from './catalogue';

interface Named {
  name: string;
  avatar: string;
}

/** The API names bots and erased players in English, and gives them pictures that no person has. */
export const displayName = ({ name, avatar }: Named): string =>
  avatar === 'nobody' ? t('name-erased') : (lookUp(`name-bot-${avatar}`) ?? name);
