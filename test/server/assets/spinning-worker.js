/** Never ends if it is given a file. */
export default (files) => {
  while (files.length > 0);
  return { refused: 'Idle.' };
};
