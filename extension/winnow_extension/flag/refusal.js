/** Whether the server refused the flag itself, so that sending it again unchanged is no use. @param {Problem} problem */
export const needsMending = ({ status }) => status === 400 || status === 413;
