/** The ways in: setting a family up, signing in, and joining with a code. */

export const credentials = {
  username: 'Username',
  password: 'Password',
  passwordHint: 'At least 8 characters.',
};

export const setup = {
  title: 'Set up your family',
  familyName: 'Family name',
  name: 'Your name',
  nameHint: 'As the children say it, such as Mum.',
  onlyParents: 'For signing in. Only parents need one.',
  action: 'Start our family',
  noLink: 'Setting up needs a link',
  noLinkDetail: 'The server prints one when it first starts, and “rummy invite” prints another.',
  already: (family: string) => `You are already in “${family}”`,
  another: 'Set up another family',
};

export const signIn = {
  title: 'Sign in',
  code: 'I have a code',
  parents: 'Parents',
  forgotten: 'Forgotten it? Run “rummy changepassword” on the server.',
  newFamily: 'Start a new family',
};

export const join = {
  title: 'Join your family',
  code: 'Type your code',
  codeHint: 'A parent can give you one.',
  next: 'Next',
  question: (name: string) => `Are you ${name}?`,
  yes: 'Yes, that’s me!',
  no: 'No',
  replaces: (names: string) => `This will sign ${names} out here.`,
  spent: 'That link is used or too old',
  stillIn: (name: string) => `You do not need it: you are signed in as ${name}.`,
  games: 'My games',
};
