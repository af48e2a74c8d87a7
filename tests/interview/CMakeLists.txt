whittle_python_test(interview test_interview INTERVIEW=$<TARGET_FILE_DIR:interview_1_scan>)
